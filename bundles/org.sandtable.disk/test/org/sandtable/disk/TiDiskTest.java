package org.sandtable.disk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sandtable.disk.Noise.noise;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TiDiskTest {
    /** All but the volume sector, the index and one descriptor. */
    private static final int CAPACITY = 357 * 256;

    /** The header that imgtool puts before a file's sectors. */
    private static final int TIFILES_BYTES = 128;

    private final TiDisk disk;

    TiDiskTest() throws DiskException {
        disk = TiDisk.format("SANDTABLE");
    }

    @Test
    void aNewDiskHasTheStandardVolumeSector() {
        byte[] image = disk.image();
        assertThat(image).hasSize(92_160).startsWith(ascii("SANDTABLE "));
        assertThat(HexFormat.of().formatHex(image, 10, 20)).isEqualTo("01680944534b20280101");
        assertThat(HexFormat.of().formatHex(image, 56, 256)).isEqualTo("03" + "00".repeat(44) + "ff".repeat(155));
    }

    @Test
    void aDiskFilledToItsLastSectorReadsBackWhole() throws DiskException {
        assertThat(disk.freeBytes()).isEqualTo(CAPACITY);
        disk.write("ALL", noise(CAPACITY));
        assertThat(TiDisk.open(disk.image()).read("ALL")).isEqualTo(noise(CAPACITY));
        assertThat(disk.freeBytes()).isZero();
    }

    @Test
    void oneByteMoreIsRefusedAndTheOldFileSurvives() throws DiskException {
        disk.write("ALL", noise(10));
        assertRefused("ALL", CAPACITY + 1, "The disk is full: ALL needs 359 sectors and 358 are free");
    }

    @Test
    void theIndexHolds127Files() throws DiskException {
        for (int i = 0; i < 127; i++) {
            disk.write("F" + i, noise(1));
        }
        assertRefused("MORE", 1, "127 files");
        disk.write("F0", noise(2));
        assertThat(TiDisk.open(disk.image()).files()).hasSize(127);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "A B", "A.B", "ELEVENCHARS", "É"})
    void anImpossibleNameIsRefused(String name) {
        assertRefused(name, 1, "cannot be a name");
    }

    @Test
    void aProtectedFileIsNotOverwritten() throws DiskException {
        disk.write("A", noise(1));
        byte[] image = disk.image();
        image[2 * 256 + 12] |= 0x08;
        assertThatThrownBy(() -> TiDisk.open(image).write("A", noise(1))).hasMessage("The file A is protected");
    }

    @ParameterizedTest
    @CsvSource({"0, not a sector image", "92159, wrong size", "92416, wrong size", "161280, wrong size"})
    void anImageOfTheWrongSizeIsRefused(int size, String reason) {
        assertThatThrownBy(() -> TiDisk.open(Arrays.copyOf(disk.image(), size)))
                .isInstanceOf(DiskException.class)
                .hasMessageContaining(reason);
    }

    /** File A has its descriptor at 512 and its data in sectors 34-36; B has its descriptor at 768. */
    @ParameterizedTest
    @CsvSource({
        "13, 585858, not a sector image of a TI disk",
        "256, 0168, 'the index leads to sector 360, past the end'",
        "258, 0002, the index loops back to sector 2",
        "540, 672100, 'A leads to sector 360, past the end'",
        "540, 221000222000, A loops back to sector 34",
        "540, 221000301000, the sectors of A run in a loop",
        "540, 221000, the sectors of A end before the file does",
        "796, 230000, B loops back to sector 35",
        "768, 41, two files are called A"
    })
    void damageIsNamed(int offset, String bytes, String reason) throws DiskException {
        disk.write("A", noise(600));
        disk.write("B", noise(1));
        byte[] image = ByteBuffer.wrap(disk.image())
                .put(offset, HexFormat.of().parseHex(bytes))
                .array();
        assertThatThrownBy(() -> TiDisk.open(image))
                .isInstanceOf(DiskException.class)
                .hasMessageContaining(reason);
    }

    @Property(seed = "2", tries = 300)
    void anyDamageGivesAReasonOrADiskThatCanBeRead(@ForAll long seed) throws DiskException {
        var random = new Random(seed);
        disk.write("A", noise(600));
        byte[] image = disk.image();
        for (int i = 0; i < 3; i++) {
            image[256 * random.nextInt(3) + random.nextInt(34)] = (byte) random.nextInt();
        }
        try {
            TiDisk damaged = TiDisk.open(image);
            for (DiskFile file : damaged.files()) {
                assertThat(damaged.read(file.name())).hasSize(file.size());
            }
        } catch (DiskException refusal) {
            assertThat(refusal).hasMessageMatching("(?s).*(damaged|wrong size|not a sector image).*");
        }
    }

    @Property(seed = "3", tries = 30)
    void eachNameReadsAsItWasLastWritten(@ForAll long seed) throws DiskException {
        var random = new Random(seed);
        var expected = new TreeMap<String, byte[]>();
        TiDisk reopened = TiDisk.format("MANY");
        for (int i = 0; i < 40; i++) {
            String name = "F" + random.nextInt(11);
            expected.put(name, noise(random.nextInt(7900)));
            reopened.write(name, expected.get(name));
            reopened = TiDisk.open(reopened.image());
        }
        assertThat(reopened.files().stream().map(DiskFile::name)).containsExactlyElementsOf(expected.keySet());
        for (var file : expected.entrySet()) {
            assertThat(reopened.read(file.getKey())).isEqualTo(file.getValue());
        }
    }

    @Test
    void imgtoolListsAndExtractsWhatWeWrite(@TempDir Path folder) throws Exception {
        disk.write("PIECES", noise(300));
        disk.write("EXACT", noise(512));
        disk.write("PIECES", noise(2000));
        disk.write("REST", noise(disk.freeBytes()));
        Files.write(folder.resolve("t.dsk"), disk.image());
        assertThat(Imgtool.run(folder, "dir", "v9t9", "t.dsk"))
                .containsSubsequence("SANDTABLE", "EXACT", "PIECES", "REST");
        for (DiskFile file : disk.files()) {
            Imgtool.run(folder, "get", "v9t9", "t.dsk", file.name(), "out");
            byte[] out = Files.readAllBytes(folder.resolve("out"));
            assertThat(out[12]).as("bytes in the last sector").isEqualTo((byte) file.size());
            assertThat(Arrays.copyOfRange(out, TIFILES_BYTES, TIFILES_BYTES + file.size()))
                    .isEqualTo(noise(file.size()));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void weReadWhatImgtoolWrites(int sides, @TempDir Path folder) throws Exception {
        Imgtool.run(folder, "create", "v9t9", "t.dsk", "--sides=" + sides, "--tracks=40", "--sectors=9");
        put(folder, "CODE", "0003 01 00 58 00 0000", noise(768));
        put(folder, "TEXT", "0001 80 03 13 50 0100", noise(256));
        TiDisk theirs = TiDisk.open(Files.readAllBytes(folder.resolve("t.dsk")));
        assertThat(theirs.files())
                .containsExactly(new DiskFile("CODE", "PROGRAM", 600), new DiskFile("TEXT", "DIS/VAR 80", 256));
        assertThat(theirs.read("CODE")).isEqualTo(Arrays.copyOf(noise(768), 600));
        assertThat(theirs.read("TEXT")).isEqualTo(noise(256));
    }

    /** The header has: sectors, flags, records a sector, bytes in the last sector, record length, records. */
    private static void put(Path folder, String name, String header, byte[] sectors) throws Exception {
        ByteBuffer file = ByteBuffer.allocate(TIFILES_BYTES + sectors.length)
                .put(ascii("\7TIFILES"))
                .put(HexFormat.of().parseHex(header.replace(" ", "")))
                .put(TIFILES_BYTES, sectors);
        Files.write(folder.resolve("in"), file.array());
        Imgtool.run(folder, "put", "v9t9", "t.dsk", "in", name);
    }

    private void assertRefused(String name, int size, String reason) {
        byte[] before = disk.image();
        assertThatThrownBy(() -> disk.write(name, noise(size)))
                .isInstanceOf(DiskException.class)
                .hasMessageContaining(reason);
        assertThat(disk.image()).isEqualTo(before);
    }

    private static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }
}
