package org.sandtable.scenario;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.sandtable.model.text.Problem;

class FolderTest {
    @TempDir
    Path folder;

    private static List<String> codes(ScenarioFolder loaded) {
        return loaded.problems().stream().map(Problem::code).toList();
    }

    @Test
    void strayFilesAreIgnoredAndOrdersAreListed() throws IOException {
        Path scenario = Sample.wargame()
                .with("notes.txt", "?")
                .with("._a.game", "?")
                .with("mine.orders", "?")
                .writeTo(folder.resolve("my battle #1"));
        Files.createDirectory(scenario.resolve("old.map"));
        var loaded = ScenarioFolder.load(scenario);
        assertThat(loaded.problems()).isEmpty();
        assertThat(loaded.orders())
                .extracting(source -> source.file())
                .containsExactly(scenario.resolve("mine.orders"));
    }

    @Test
    void thousandsOfIconsAndUnitsAreOneError() throws IOException {
        Sample.wargame()
                .with("crowd.icons", "unit 1 extra \"0\"\n".repeat(600))
                .with("red.forces", "army red \"Crowd\"\n" + "unit \"A\" GI icon unknown\n".repeat(600))
                .writeTo(folder);
        assertThat(ScenarioFolder.load(folder).problems()).singleElement().satisfies(problem -> {
            assertThat(problem.file()).hasFileName("red.forces");
            assertThat(problem.message()).contains("over 1000 icons and units");
        });
    }

    @Test
    void aFileNameMayHaveSpacesSignsAndCapitals() {
        var sample = Sample.wargame();
        sample.without("a.icons")
                .with("My art #2 100%.ICONS", sample.files().get("a.icons"))
                .isSound();
    }

    @Test
    void unsavedTextStandsInForItsFile() throws IOException {
        Sample.wargame().writeTo(folder);
        var loaded = ScenarioFolder.load(folder, Map.of("a.game", "format 1 game wargame title \"Edited\""));
        assertThat(loaded.scenario().orElseThrow().title()).isEqualTo("Edited");
    }

    @Test
    void aMissingFolderOrAFileInItsPlaceIsOneError() throws IOException {
        assertThat(codes(ScenarioFolder.load(folder.resolve("nowhere")))).containsExactly("no-folder");
        assertThat(codes(ScenarioFolder.load(Sample.wargame().writeTo(folder).resolve("a.game"))))
                .containsExactly("no-folder");
    }

    @Test
    void thereIsExactlyOneGameFile() {
        Sample.wargame().without("a.game").hasError(Rule.NO_GAME_FILE, "");
        assertThat(Sample.wargame()
                        .with("b.game", "")
                        .hasError(Rule.TWO_GAME_FILES, "")
                        .toString())
                .contains("a.game", "b.game");
    }

    @Test
    void aNewerFormatIsTheOnlyErrorHoweverStrangeTheRest() {
        Sample.wargame()
                .with("a.game", "format 2\ngame chess {}")
                .with("a.map", "hexes")
                .hasError(Rule.NEWER_FORMAT, "2");
    }

    @Test
    void aFileThatIsNotUtf8IsTheOnlyError() throws IOException {
        Files.writeString(Sample.wargame().writeTo(folder).resolve("a.icons"), "// forêt", ISO_8859_1);
        assertThat(codes(ScenarioFolder.load(folder))).containsExactly("not-utf-8");
    }

    @Test
    void hugeAndDeeplyNestedFilesAreRefused() {
        assertThat(codes(Sample.wargame().add("a.map", " ".repeat(1 << 20)).load()))
                .containsExactly("too-large");
        assertThat(codes(Sample.wargame().add("a.map", "[".repeat(100_000)).load()))
                .containsExactly("too-deep");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkOutOfTheFolderIsNotRead() throws IOException {
        Path scenario = Sample.wargame().writeTo(folder.resolve("battle"));
        Files.createSymbolicLink(scenario.resolve("b.icons"), Files.writeString(folder.resolve("diary"), "private"));
        assertThat(codes(ScenarioFolder.load(scenario))).containsExactly("link-out-of-folder");
    }

    @Test
    void offsetsDoNotCountTheByteOrderMark() throws IOException {
        Sample.wargame().with("a.game", "\uFEFFformat 7").writeTo(folder);
        assertThat(ScenarioFolder.load(folder).problems())
                .singleElement()
                .extracting(Problem::offset, Problem::column)
                .containsExactly(7, 8);
    }

    @Test
    void eachGameNeedsItsFiles() {
        Sample.stratego().without("a.setups").hasError(Rule.MISSING_FILE, "format");
        Sample.wargame().without("a.map").hasError(Rule.MISSING_FILE, "format");
        assertThat(Sample.wargame()
                        .without("red.forces")
                        .hasError(Rule.MISSING_FILE, "format")
                        .message())
                .contains("army red");
    }

    @Test
    void aFileHoldsOnlyItsKind() {
        String setups = Sample.stratego().files().get("a.setups");
        assertThat(Sample.stratego()
                        .with("b.icons", setups)
                        .hasError(Rule.WRONG_KIND_OF_FILE, "setup")
                        .message())
                .isEqualTo("This belongs in a *.setups file");
        Sample.wargame().with("a.setups", setups).hasError(Rule.WRONG_KIND_OF_FILE, "setup");
        Sample.stratego()
                .with("a.forces", "army red \"R\" unit \"U\" GI icon piece1 strength 1 move 1 at [1, 1]")
                .hasError(Rule.WRONG_KIND_OF_FILE, "army");
    }

    @Test
    void thereIsOneMapAndOneArmyASide() {
        var sample = Sample.wargame();
        sample.with("b.map", sample.files().get("a.map")).hasError(Rule.REPEATED, "legend");
        sample.with("second.forces", sample.files().get("red.forces").replace("[5, 1]", "[6, 1]"))
                .hasError(Rule.REPEATED, "red");
    }

    @Test
    void anUnknownOpponentIsReportedAtItsName() {
        var loaded = Sample.wargame().add("a.game", "opponent clasic").load();
        assertThat(loaded.checkOpponent(List.of("Clasic"))).isEmpty();
        assertThat(loaded.checkOpponent(List.of("classic", "general"))
                        .orElseThrow()
                        .toString())
                .endsWith("a.game:4:10: There is no opponent called 'clasic'; did you mean 'classic'?");
    }

    @Test
    void anEditorGetsTheModelOfAFileWithErrors() {
        var sample = Sample.wargame().change("blue.forces", "strength 12", "strength 120");
        assertThat(sample.load()
                        .resource("blue.forces")
                        .orElseThrow()
                        .getParseResult()
                        .getRootNode()
                        .getText())
                .isEqualTo(sample.files().get("blue.forces"));
    }
}
