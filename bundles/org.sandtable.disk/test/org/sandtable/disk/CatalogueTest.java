package org.sandtable.disk;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sandtable.disk.Noise.noise;

import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sandtable.disk.Catalogue.Entry;
import org.sandtable.disk.Catalogue.Geometry;
import org.sandtable.disk.rsdos.RsDosDisk;

/** Disks that imgtool made are listed as imgtool lists them. */
class CatalogueTest {
    private static final String TI = "v9t9";
    private static final String COCO = "coco_jvc_rsdos";
    private static final int TRACK = 18 * 256;
    private static final int TABLE = 17 * TRACK + 256;
    private static final Pattern ROW = Pattern.compile("(?m)^([A-Z]\\S*) +(\\d+) +(\\S.*?) *$");
    private static final Pattern FREE = Pattern.compile("(\\d+) bytes free");

    @TempDir
    Path folder;

    private String format;

    private void create(String imageFormat, String... options) throws Exception {
        format = imageFormat;
        imgtool("create", options);
    }

    private String imgtool(String command, String... arguments) throws Exception {
        var words = new ArrayList<>(List.of(command, format, "a.dsk"));
        words.addAll(List.of(arguments));
        return Imgtool.run(folder, words.toArray(String[]::new));
    }

    private void put(String name, byte[] contents) throws Exception {
        Files.write(folder.resolve("in"), contents);
        imgtool("put", "in", name);
    }

    /** With a TIFILES header: sectors, flags, records a sector, bytes in the last sector, and the record's length. */
    private void putTi(String name, int sectors, int flags, int recordLength) throws Exception {
        ByteBuffer file = ByteBuffer.allocate(128 + 256 * sectors)
                .put("\7TIFILES".getBytes(ISO_8859_1))
                .putChar((char) sectors)
                .put(new byte[] {(byte) flags, 1, 0, (byte) recordLength})
                .put(128, noise(256 * sectors));
        put(name, file.array());
    }

    private byte[] image() throws Exception {
        return Files.readAllBytes(folder.resolve("a.dsk"));
    }

    private List<String> rowsByImgtool() throws Exception {
        return ROW.matcher(imgtool("dir"))
                .results()
                .map(row -> row.group(1) + " " + row.group(2) + " " + row.group(3))
                .toList();
    }

    private int freeByImgtool() throws Exception {
        return Integer.parseInt(
                FREE.matcher(imgtool("dir")).results().findFirst().orElseThrow().group(1));
    }

    private static String asImgtoolListsTi(Entry entry) {
        String type = entry.file().type().replace("PROGRAM", "PGM").replaceAll("(.)../(.)..", "$1/$2");
        return entry.file().name() + " " + entry.sectors() * 256 + " " + type + (entry.isProtected() ? " R/O" : "");
    }

    private static List<String> asImgtoolListsRsDos(Catalogue disk) {
        return disk.files().stream()
                .map(Entry::file)
                .map(file -> file.name() + " " + file.size() + " " + file.type())
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "1, 35, 9, single, 1",
        "1, 40, 9, single, 1",
        "2, 40, 9, single, 1",
        "1, 40, 18, double, 1",
        "2, 40, 16, double, 1",
        "2, 40, 18, double, 1",
        "2, 80, 9, single, 1",
        "2, 80, 18, double, 2",
        "2, 80, 36, high, 4"
    })
    void aTiDiskOfAnyShape(int sides, int tracks, int sectors, String density, int unit) throws Exception {
        create(TI, "--sides=" + sides, "--tracks=" + tracks, "--sectors=" + sectors, "--protection=1");
        putTi("GAP", 4, 0x01, 0);
        putTi("LOCKED", 3, 0x09, 0);
        putTi("TEXT", 2, 0x80, 80);
        putTi("NUMBERS", 1, 0x02, 128);
        imgtool("del", "GAP");
        // Filling the disk scatters a file, but imgtool cannot fill one whose units are larger than a sector.
        putTi("REST", unit == 1 ? freeByImgtool() / 256 - 2 : 701, 0x01, 0);

        Catalogue disk = Catalogue.of(image());
        assertThat(disk.faults()).isEmpty();
        assertThat(disk.geometry()).isEqualTo(new Geometry(sides, tracks, sectors));
        assertThat(disk.geometry().density()).isEqualTo(density);
        assertThat(disk.isProtected()).isTrue();
        assertThat(disk.files().stream().map(CatalogueTest::asImgtoolListsTi))
                .hasSize(4)
                .isEqualTo(rowsByImgtool());
        // imgtool counts a free unit as one sector, however large it is.
        assertThat(disk.freeBytes()).isEqualTo(freeByImgtool() * unit);
        assertThat(disk.find("TEXT").orElseThrow().file().type()).isEqualTo("DIS/VAR 80");
        Entry scattered = disk.find("REST").orElseThrow();
        assertThat(scattered.pieces() > 1).isEqualTo(unit == 1);
        assertThat(scattered.contents().orElseThrow())
                .isEqualTo(noise(scattered.file().size()));
    }

    @ParameterizedTest
    @CsvSource({
        "coco_jvc_rsdos, 1, 35",
        "coco_jvc_rsdos, 1, 40",
        "coco_jvc_rsdos, 1, 42",
        "coco_jvc_rsdos, 1, 80",
        "coco_jvc_rsdos, 2, 35",
        "coco_jvc_rsdos, 2, 40",
        "coco_jvc_rsdos, 2, 80",
        "coco_vdk_rsdos, 1, 40"
    })
    void anRsDosDiskOfAnyShape(String imageFormat, int sides, int tracks) throws Exception {
        create(imageFormat, "--heads=" + sides, "--tracks=" + tracks);
        put("GAP.BIN", noise(3000));
        put("EMPTY", new byte[0]);
        imgtool("put", "in", "NOTES.TXT", "--ftype=assembler", "--ascii=ascii");
        imgtool("del", "GAP.BIN");
        byte[] rest = noise(freeByImgtool() - 2400);
        put("REST.BIN", rest);

        Catalogue disk = Catalogue.of(image());
        assertThat(disk.faults()).isEmpty();
        assertThat(disk.geometry()).isEqualTo(new Geometry(sides, tracks, 18));
        assertThat(asImgtoolListsRsDos(disk)).hasSize(3).isEqualTo(rowsByImgtool());
        assertThat(disk.freeBytes()).isEqualTo(freeByImgtool());
        assertThat(disk.find("REST.BIN").orElseThrow().pieces()).isEqualTo(2);
        assertThat(disk.find("REST.BIN").orElseThrow().contents().orElseThrow()).isEqualTo(rest);
        if (sides == 2) {
            Catalogue bare = Catalogue.of(Arrays.copyOfRange(image(), 2, image().length));
            assertThat(bare.geometry()).as("without its header").isEqualTo(disk.geometry());
            assertThat(asImgtoolListsRsDos(bare)).isEqualTo(rowsByImgtool());
        }
    }

    @Test
    void eightyTracksMayHoldMoreFilesThanDiskBasicsDirectory() throws Exception {
        create(COCO, "--tracks=80");
        RsDosDisk disk = RsDosDisk.of(image());
        for (int i = 0; i < 100; i++) {
            disk.add("F" + i, noise(i));
        }
        Files.write(folder.resolve("a.dsk"), disk.image());
        assertThat(asImgtoolListsRsDos(Catalogue.of(image()))).hasSize(100).isEqualTo(rowsByImgtool());
    }

    @Test
    void diskBasicsOwnTableOnALongerImageHasItsOwn68Granules() throws Exception {
        Catalogue disk = Catalogue.of(Arrays.copyOf(RsDosDisk.format().image(), 40 * TRACK));
        assertThat(disk.faults()).isEmpty();
        assertThat(disk.freeSectors()).isEqualTo(68 * 9);
    }

    @Test
    void theBackOfAnRsDosDiskIsListedAsDrive2() throws Exception {
        ByteBuffer both = ByteBuffer.allocate(2 + 70 * TRACK).put(new byte[] {18, 2});
        for (int track = 0; track < 35; track++) {
            both.put(rsDosWith("FRONT").image(), track * TRACK, TRACK);
            both.put(rsDosWith("BACK").image(), track * TRACK, TRACK);
        }
        assertThat(asImgtoolListsRsDos(Catalogue.of(both.array())))
                .containsExactly("FRONT 6000 1 B", "BACK:2 6000 1 B");
    }

    @Test
    void aSubdirectoryOfATiDiskIsListedAndItsNamesArePrintable() throws Exception {
        ByteBuffer image = ByteBuffer.wrap(tiWith("A", "B").image());
        // B moves from the index to one of its own in sector 4, and is renamed.
        image.put(20, "SUB       ".getBytes(ISO_8859_1)).putChar(30, (char) 4);
        image.putChar(258, (char) 0).putChar(4 * 256, (char) 3).put(3 * 256 + 1, (byte) 0x1B);
        assertThat(Catalogue.of(image.array()).files())
                .extracting(entry -> entry.file().name())
                .containsExactly("A", "SUB.B?");
    }

    /** Files A, B and C take three granules each, or sectors from 34, 58 and 82 with descriptors in 2, 3 and 4. */
    @ParameterizedTest
    @CsvSource({
        "true, 796, 220001, the sectors of B end before the file does, A C",
        "true, 796, 227001, B loops back to sector 34, A C",
        "true, 258, 0fff, the index leads to sector 4095, A C",
        "true, 64, 00, sectors of B are marked as free, A B C",
        "true, 10, 02d0, wrong size, A B C",
        "true, 10, 0000, wrong size, A B C",
        "false, 4, 03, B loops, A C",
        "false, 4, 70, B leaves the disk, A C",
        "false, 4, ff, B runs into a free granule, A C",
        "false, 301, 50, entry for B means nothing, A C"
    })
    void damageIsNamedAndTheOtherFilesAreListed(boolean ti, int offset, String bytes, String fault, String sound)
            throws Exception {
        byte[] image = (ti ? tiWith("A", "B", "C") : rsDosWith("A", "B", "C")).image();
        ByteBuffer.wrap(image).put((ti ? 0 : TABLE) + offset, HexFormat.of().parseHex(bytes));
        Catalogue disk = Catalogue.of(image);
        assertThat(disk.faults()).anyMatch(each -> each.contains(fault));
        assertThat(disk.files().stream().filter(entry -> !entry.isDamaged()))
                .allSatisfy(entry -> assertThat(entry.contents().orElseThrow()).isEqualTo(noise(6000)))
                .extracting(entry -> entry.file().name())
                .containsExactly(sound.split(" "));
    }

    @Test
    void anImageThatIsCutShortListsWhatIsLeft() throws Exception {
        RsDosDisk coco = rsDosWith("A");
        coco.add("B", noise(100_000));
        for (byte[] cut : List.of(
                Arrays.copyOf(coco.image(), 90_001),
                Arrays.copyOf(tiWith("A", "B").image(), 16_001))) {
            Catalogue disk = Catalogue.of(cut);
            assertThat(disk.faults().get(0)).contains("wrong size");
            assertThat(disk.files()).extracting(Entry::isDamaged).containsExactly(false, true);
        }
    }

    @ParameterizedTest
    @CsvSource({"coco_dmk_rsdos, track image in DMK format", "coco_jvc_os9, an OS-9 disk"})
    void anotherFormatOfImgtoolsIsNamed(String imageFormat, String words) throws Exception {
        create(imageFormat);
        assertThatThrownBy(() -> Catalogue.of(image())).hasMessageContaining(words);
    }

    @ParameterizedTest
    @CsvSource({
        "'', 0, empty",
        "00000000000000000000000000000000000000000000fe00000001, 130120, PC99",
        "4e4e00000000000000000000a1a1a1fe00000001, 549760, PC99",
        "48584350494346450028, 1004544, HFE",
        "07544946494c4553, 384, TIFILES",
        "504b0304, 161280, ZIP",
        "'', 161280, not a sector image",
        "120102, 322563, not a sector image"
    })
    void whatIsNoSectorImageIsNamed(String head, int size, String words) {
        byte[] file = Arrays.copyOf(HexFormat.of().parseHex(head), size);
        assertThatThrownBy(() -> Catalogue.of(file)).hasMessageContaining(words);
    }

    @ParameterizedTest
    @CsvSource({"504b0304", "3130205052494e542022202020 44534b", "646b0c0010100000 2301"})
    void anRsDosDiskMayBeginLikeAnythingElse(String head) throws Exception {
        RsDosDisk disk = RsDosDisk.format();
        disk.add("A", HexFormat.of().parseHex(head.replace(" ", "")));
        assertThat(Catalogue.of(disk.image()).faults()).isEmpty();
        assertThat(Catalogue.of(disk.image()).find("A")).isPresent();
    }

    private static RsDosDisk rsDosWith(String... names) throws DiskException {
        return filled(RsDosDisk.format(), names);
    }

    private static TiDisk tiWith(String... names) throws DiskException {
        return filled(TiDisk.format("TEST"), names);
    }

    private static <T extends Disk> T filled(T disk, String... names) throws DiskException {
        for (String name : names) {
            disk.add(name, noise(6000));
        }
        return disk;
    }
}
