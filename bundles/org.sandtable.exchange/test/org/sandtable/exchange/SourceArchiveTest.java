package org.sandtable.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Arrays;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sandtable.disk.DiskException;

class SourceArchiveTest {
    private static final String CONTENTS = "sandtable-source.txt";

    private final SortedMap<String, byte[]> files = new TreeMap<>(
            Map.of("a.game", "format 1\r\n".getBytes(UTF_8), "Armée rouge.FORCES", "\uFEFFarmy red".getBytes(UTF_8)));

    /** As any other tool would write it, from names and texts in turn. */
    static byte[] zip(String... entries) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (int i = 0; i < entries.length; i += 2) {
                zip.putNextEntry(new ZipEntry(entries[i]));
                zip.write(entries[i + 1].getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }

    private static void refuses(byte[] archive, String words) {
        assertThatThrownBy(() -> SourceArchive.unpack(archive))
                .isInstanceOf(DiskException.class)
                .hasMessageContaining(words);
    }

    @Test
    void itIsAZipFileThatHoldsNothingOfWhenOrWhereItWasMade(@TempDir Path folder) throws IOException {
        try (var zip = new ZipFile(
                Files.write(folder.resolve("a.zip"), SourceArchive.pack(files)).toFile())) {
            assertThat(zip.stream().map(ZipEntry::getName)).containsExactly(CONTENTS, "Armée rouge.FORCES", "a.game");
            assertThat(zip.getInputStream(zip.getEntry(CONTENTS)))
                    .hasBinaryContent("format 1\nArmée rouge.FORCES\na.game\n".getBytes(UTF_8));
            assertThat(zip.stream()).allSatisfy(entry -> {
                assertThat(entry.getTimeLocal()).isEqualTo(LocalDateTime.of(1980, 2, 1, 0, 0));
                assertThat(entry.getExtra()).isNull();
            });
        }
    }

    @Test
    void whateverByteIsDamagedOrCutOffItGivesTheSameFilesOrNone() {
        byte[] whole = SourceArchive.pack(files);
        int refused = 0;
        for (int at = 0; at < whole.length; at++) {
            byte[] changed = whole.clone();
            changed[at] ^= (byte) (1 << at % 8);
            for (byte[] damaged : new byte[][] {changed, Arrays.copyOf(whole, at)}) {
                try {
                    assertThat(SourceArchive.unpack(damaged)).containsExactlyEntriesOf(files);
                } catch (DiskException e) {
                    assertThat(e).hasMessageContaining("damaged");
                    refused++;
                }
            }
        }
        assertThat(refused).isBetween(whole.length / 2, 2 * whole.length - 1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "../b.map", "/b.map", "..\\b.map", "c:b.map", "sub/b.map", "b.map/", ".project", ".b.map", "run.sh",
                "b.map.exe", "b.map ", "AUX.forces", "com1.x.map", "b\0.map", "b\33[2J.map", "A.GAME", "b.game", ""
            })
    void onlyAScenariosOwnFilesComeOut(String name) throws IOException {
        refuses(zip(CONTENTS, "format 1\na.game\n" + name + "\n", "a.game", "", name, ""), "is refused");
    }

    @Test
    void namesThatDifferOnlyInHowAnAccentIsWrittenAreRefused() {
        files.put("Arme\u0301e rouge.forces", new byte[0]);
        refuses(SourceArchive.pack(files), "cannot tell");
    }

    @Test
    void theEntriesMustBeThoseThatAreListed() throws Exception {
        assertThat(SourceArchive.unpack(zip(CONTENTS, "format 1\r\na.game\r\n", "a.game", "")))
                .containsOnlyKeys("a.game");
        refuses(zip(CONTENTS, "format 1\na.game\n", "../a.game", ""), "damaged");
        refuses(zip(CONTENTS, "format 1\na.game\n", "a.game", "", "b.map", ""), "damaged");
        refuses(zip(CONTENTS, "format 1\na.game\nb.map\n", "a.game", ""), "damaged");
        refuses(zip("a.game", ""), "damaged");
        refuses(zip(CONTENTS, "format 1\nb.map\n", "b.map", ""), "one .game file");
    }

    @Test
    void aLaterFormatIsNamedWhateverFollows() throws IOException {
        refuses(zip(CONTENTS, "format 2\n../anything", "else", ""), "newer release");
        refuses(zip(CONTENTS, "format 10"), "newer release");
    }

    @Test
    void inflationIsBounded() {
        files.put("big.map", new byte[(1 << 20) + 1]);
        refuses(SourceArchive.pack(files), "limit of 1 MB");
        files.remove("big.map");
        IntStream.range(0, 8).forEach(i -> files.put(i + ".map", new byte[1 << 20]));
        refuses(SourceArchive.pack(files), "limit of 8 MB");
        IntStream.range(0, 255).forEach(i -> files.put(i + ".map", new byte[0]));
        refuses(SourceArchive.pack(files), "more than 256 files");
    }
}
