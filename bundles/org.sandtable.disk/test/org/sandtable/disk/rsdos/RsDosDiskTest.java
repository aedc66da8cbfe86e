package org.sandtable.disk.rsdos;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sandtable.disk.Noise.noise;

import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sandtable.disk.DiskException;
import org.sandtable.disk.DiskFile;
import org.sandtable.disk.Imgtool;
import org.sandtable.disk.rsdos.RsDosDisk.FileType;

class RsDosDiskTest {
    private static final String FORMAT = "coco_jvc_rsdos";
    private static final int TABLE = (17 * 18 + 1) * 256;
    private static final int CAPACITY = 68 * 2304;
    private static final List<Integer> SIZES = List.of(0, 1, 255, 256, 257, 2303, 2304, 2305, 4608, 80_000);

    private final RsDosDisk disk = RsDosDisk.format();

    @Test
    void imgtoolListsAndExtractsWhatWeWrite(@TempDir Path folder) throws Exception {
        for (int size : SIZES) {
            disk.add("F" + size + ".BIN", FileType.MACHINE_CODE, noise(size));
        }
        disk.add("m.bas", FileType.ASCII_BASIC, noise(9));
        Files.write(folder.resolve("a.dsk"), disk.image());
        String listing = Imgtool.run(folder, "dir", FORMAT, "a.dsk");
        assertThat(listing).containsPattern("M.BAS +9 +0 A").contains(disk.freeBytes() + " bytes free");
        for (int size : SIZES) {
            assertThat(listing).containsPattern("F" + size + ".BIN +" + size + " +2 B");
            Imgtool.run(folder, "get", FORMAT, "a.dsk", "F" + size + ".BIN", "out");
            assertThat(folder.resolve("out")).hasBinaryContent(noise(size));
        }
    }

    @Test
    void weReadAndAddToWhatImgtoolWrites(@TempDir Path folder) throws Exception {
        Imgtool.run(folder, "create", FORMAT, "a.dsk");
        for (int size : SIZES) {
            Files.write(folder.resolve("in"), noise(size));
            Imgtool.run(folder, "put", FORMAT, "a.dsk", "in", "F" + size + ".BIN");
        }
        Imgtool.run(folder, "del", FORMAT, "a.dsk", "F257.BIN");
        RsDosDisk theirs = RsDosDisk.of(Files.readAllBytes(folder.resolve("a.dsk")));
        assertThat(theirs.files()).hasSize(SIZES.size() - 1).contains(new DiskFile("F2305.BIN", "2 B", 2305));
        theirs.add("F257.BIN", FileType.DATA, noise(257));
        for (int size : SIZES) {
            assertThat(theirs.read("f" + size + ".bin")).isEqualTo(noise(size));
        }
    }

    @Property(seed = "17", tries = 50)
    void filesReadBackAndLieWhereTheyAreSaidTo(@ForAll @Size(max = 8) List<@IntRange(max = 18_000) Integer> sizes)
            throws DiskException {
        RsDosDisk written = RsDosDisk.format();
        for (int i = 0; i < sizes.size(); i++) {
            written.add("F" + i, FileType.DATA, noise(sizes.get(i)));
        }
        byte[] image = written.image();
        RsDosDisk read = RsDosDisk.of(image);
        for (int i = 0; i < sizes.size(); i++) {
            ByteBuffer raw = ByteBuffer.allocate(CAPACITY);
            read.sectorsOf("F" + i).forEach(at -> raw.put(image, (at.track() * 18 + at.number() - 1) * 256, 256));
            assertThat(read.read("F" + i))
                    .isEqualTo(noise(sizes.get(i)))
                    .isEqualTo(Arrays.copyOf(raw.array(), sizes.get(i)));
        }
    }

    @Test
    void aFileCanStartAtAGranuleAndGoesOnRoundTheEnd() throws DiskException {
        disk.add("HIGH", FileType.DATA, noise(3 * 2304), 66);

        assertThat(disk.sectorsOf("HIGH").stream().map(Sector::track).distinct())
                .containsExactly(34, 0);
        assertThat(RsDosDisk.of(disk.image()).read("HIGH")).isEqualTo(noise(3 * 2304));
    }

    @Test
    void aDiskFillsToItsLastSectorAndNotAByteMore() throws DiskException {
        assertThatThrownBy(() -> disk.add("BIG", FileType.DATA, noise(CAPACITY + 1)))
                .hasMessage("The disk is full: BIG has 156673 bytes, and there is room for 156672");
        assertThat(disk.image()).isEqualTo(RsDosDisk.format().image());
        disk.add("BIG", FileType.DATA, noise(CAPACITY));
        assertThat(RsDosDisk.of(disk.image()).read("BIG")).isEqualTo(noise(CAPACITY));
        assertThatThrownBy(() -> disk.add("MORE", FileType.DATA, noise(1))).hasMessageContaining("full");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "NINECHARS", "A.LONG", "A B", "É", "A:1", ".BIN", "taken"})
    void aBadOrTakenNameIsRefused(String name) throws DiskException {
        disk.add("TAKEN", FileType.DATA, noise(1));
        assertThatThrownBy(() -> disk.add(name, FileType.DATA, noise(1))).isInstanceOf(DiskException.class);
        assertThat(disk.files()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"12, 1, 0", "1201010100, 1, 0", "1202, 2, 0", "'', 1, 17"})
    void aJvcHeaderASecondSideAndAShortLastTrackAreAccepted(String header, int sides, int cut) throws DiskException {
        disk.add("F", FileType.DATA, noise(9000));
        ByteBuffer jvc = ByteBuffer.allocate(header.length() / 2 + sides * 161_280);
        jvc.put(HexFormat.of().parseHex(header));
        for (int track = 0; track < 35; track++) {
            jvc.put(disk.image(), track * 4608, 4608).put(new byte[(sides - 1) * 4608]);
        }
        byte[] image = Arrays.copyOf(jvc.array(), jvc.capacity() - 256 * cut);
        assertThat(RsDosDisk.of(image).read("F")).isEqualTo(noise(9000));
        assertThat(RsDosDisk.of(image).image()).isEqualTo(image);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 92_160, 161_279, 161_281, 161_536})
    void anImageOfTheWrongSizeIsRefused(int size) {
        assertThatThrownBy(() -> RsDosDisk.of(Arrays.copyOf(disk.image(), size)))
                .hasMessageContaining("wrong size");
    }

    @ParameterizedTest
    @CsvSource({
        "2, 0, A loops",
        "1, 1, A loops",
        "1, 60, A runs into a free granule",
        "3, 1, B runs into another file",
        "9, 68, not an RS-DOS disk",
        "269, 68, not an RS-DOS disk"
    })
    void damageIsNamed(int offset, int value, String reason) throws DiskException {
        disk.add("A", FileType.DATA, noise(6000));
        disk.add("B", FileType.DATA, noise(1));
        byte[] image = disk.image();
        image[TABLE + offset] = (byte) value;
        assertThatThrownBy(() -> RsDosDisk.of(image)).hasMessageContaining(reason);
    }

    @Test
    void noiseAndZerosAreNotRsDos() {
        assertThatThrownBy(() -> RsDosDisk.of(noise(161_280))).hasMessageContaining("not an RS-DOS disk");
        assertThatThrownBy(() -> RsDosDisk.of(new byte[161_280])).hasMessageContaining("not an RS-DOS disk");
    }
}
