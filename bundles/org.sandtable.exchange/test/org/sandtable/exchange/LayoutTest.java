package org.sandtable.exchange;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What an import leaves alone. */
class LayoutTest {
    private static final String CSV = "name,type,icon,strength,move,at\nA,GI,1,9,4,1 10\nB,GI,1,9,4,2 10\n";
    private static final String A = "unit \"A\" GI icon blue_infantry strength 9 move 4 at [1, 10]";
    private static final String B = "unit \"B\" GI icon blue_infantry strength 9 move 4 at [2, 10]";
    private static final String OLD = "unit \"Old\" GI icon blue_tank strength 1 move 1 at ";

    @TempDir
    Path root;

    private String afterImport(String forces) throws Exception {
        var desk = new Desk(root, "wargame");
        Files.writeString(desk.folder.resolve("blue.forces"), forces);
        desk.imports(desk.file("army.csv", CSV), "");
        return desk.texts().get("blue.forces");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void newLinesFollowTheFilesOwnEndsAndIndentation(String end) throws Exception {
        String head = "\uFEFF// Ours" + end + "army blue \"Blue\"" + end + "\t";
        assertThat(afterImport(head + OLD + "[1, 1] // the last"))
                .isEqualTo(head + A + " // the last" + end + "\t" + B);
    }

    @Test
    void commentsSurviveEvenInsideAUnitThatGoes() throws Exception {
        String head = "army blue \"Blue\"\n";
        assertThat(afterImport(head + OLD + "// inside\n [1, 1]\n" + OLD + "[2, 1]\n  " + OLD + "[3, 1]\n" + OLD
                        + "[4, 1] // beside\n"))
                .isEqualTo(head + "// inside\n" + A + "\n" + B + "\n // beside\n");
    }

    @Test
    void aNewFileHasTheLineEndsOfTheGameFile() throws Exception {
        var desk = new Desk(root, "wargame");
        String game = "format 1\r\ngame wargame\r\ntitle \"T\" // no line end";
        Files.writeString(desk.folder.resolve("battle.game"), game);
        desk.imports(desk.png("dot.png", 1, 1, (x, y) -> 0xFFFFFFFF), "--as splash");
        assertThat(desk.texts())
                .containsEntry("battle.game", game + "\r\n\r\nsplash dot\r\n")
                .containsEntry("splash.icons", "picture dot\r\n    \"1\"\r\n");
    }
}
