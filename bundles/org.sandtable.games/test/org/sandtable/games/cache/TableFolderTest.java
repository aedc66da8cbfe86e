package org.sandtable.games.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TableFolderTest {
    private static final Key KEY = new Key(0);
    private static final Text TEXT = new Text("kept");

    @TempDir
    Path folder;

    private TableFolder tables;

    private record Key(int number) {}

    private record Text(String text) {}

    @BeforeEach
    void makeRoomForThree() {
        tables = new TableFolder(folder, 3 * TableFolder.LEAST_CHARGE);
    }

    @Test
    void aValueIsFoundUnderItsOwnKeyAlone() {
        tables.keep(KEY, TEXT);
        assertThat(tables.find(KEY, Text.class)).contains(TEXT);
        assertThat(tables.find(new Key(1), Text.class)).isEmpty();
        assertThat(tables.find(KEY, Key.class)).isEmpty();
    }

    @Test
    void aFileThatIsCutShortOrHasAWrongByteIsMissing() throws IOException {
        tables.keep(KEY, TEXT);
        Path file = files().get(0);
        byte[] whole = Files.readAllBytes(file);
        for (int at = 0; at < whole.length; at++) {
            Files.write(file, Arrays.copyOf(whole, at));
            assertThat(tables.find(KEY, Text.class)).isEmpty();
            byte[] damaged = whole.clone();
            damaged[at] ^= 1;
            Files.write(file, damaged);
            assertThat(tables.find(KEY, Text.class)).isEmpty();
        }
        tables.keep(KEY, TEXT);
        assertThat(tables.find(KEY, Text.class)).contains(TEXT);
    }

    @Test
    void aWholeValueUnderAnotherNameIsMissing() throws IOException {
        tables.keep(KEY, TEXT);
        Path first = files().get(0);
        tables.keep(new Key(1), new Text("other"));
        for (Path file : files()) {
            Files.write(file, Files.readAllBytes(first));
        }
        assertThat(tables.find(new Key(1), Text.class)).isEmpty();
    }

    @Test
    void aFolderThatCannotBeMadeKeepsNothing() throws IOException {
        var blocked = new TableFolder(Files.createFile(folder.resolve("file")).resolve("below"), Long.MAX_VALUE);
        blocked.keep(KEY, TEXT);
        assertThat(blocked.find(KEY, Text.class)).isEmpty();
    }

    @Test
    void whatHasLainUnusedForLongestGoes() throws IOException {
        IntStream.range(0, 3).forEach(number -> tables.keep(new Key(number), TEXT));
        for (Path file : files()) {
            Files.setLastModifiedTime(file, FileTime.fromMillis(0));
        }
        tables.find(new Key(0), Text.class);
        tables.find(new Key(2), Text.class);
        tables.keep(new Key(3), TEXT);
        assertThat(IntStream.range(0, 4).filter(number -> tables.find(new Key(number), Text.class)
                        .isPresent()))
                .containsExactly(0, 2, 3);
    }

    @Test
    void aReaderNeverSeesHalfOfWhatOthersWrite() throws IOException {
        var large = new Text("x".repeat(20_000));
        var roomy = new TableFolder(folder, Long.MAX_VALUE);
        roomy.keep(KEY, large);
        IntStream.range(0, 200).parallel().forEach(round -> {
            if (round % 4 == 0) {
                roomy.keep(KEY, large);
            }
            assertThat(roomy.find(KEY, Text.class)).contains(large);
        });
        assertThat(files()).hasSize(1);
    }

    private List<Path> files() throws IOException {
        try (var files = Files.list(folder)) {
            return files.toList();
        }
    }
}
