package org.sandtable.model.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.function.Executable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SourceTextTest {
    private static final Path NAME = Path.of("blue.forces");

    @TempDir
    Path folder;

    private static Problem refusal(Executable reading) {
        return assertThrows(SourceException.class, reading).problem();
    }

    @Test
    void theByteOrderMarkIsHiddenAndLineEndsAreKept() throws Exception {
        Path file = Files.writeString(folder.resolve(NAME), "\uFEFFarmée\r\nblue");
        assertThat(SourceText.read(file).text()).isEqualTo("armée\r\nblue");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void aProblemPrintsItsLineAndColumn(String lineEnd) throws Exception {
        var source = SourceText.of(NAME, "army" + lineEnd + lineEnd + "  unit");
        int offset = source.text().indexOf("unit");
        assertThat(source.error(offset, 4, "code", "Wrong")).hasToString("blue.forces:3:3: Wrong");
        assertThat(source.problem(0, 4, Severity.WARNING, "code", "Odd")).hasToString("blue.forces:1:1: warning: Odd");
    }

    @Test
    void latin1IsRefusedAtItsFirstAccent() throws Exception {
        Path file = Files.writeString(folder.resolve(NAME), "army\narmée", ISO_8859_1);
        assertThat(refusal(() -> SourceText.read(file)))
                .extracting(Problem::code, Problem::line, Problem::column)
                .containsExactly("not-utf-8", 2, 4);
    }

    @Test
    void utf16IsRefused() throws Exception {
        Path file = Files.writeString(folder.resolve(NAME), "army", UTF_16);
        assertThat(refusal(() -> SourceText.read(file)).code()).isEqualTo("not-utf-8");
    }

    @Test
    void aMegabyteIsReadAndOneByteMoreIsRefused() throws Exception {
        String full = " ".repeat(1 << 20);
        Path file = Files.writeString(folder.resolve(NAME), full);
        assertThat(SourceText.read(file).text()).hasSameSizeAs(full);
        Files.writeString(file, full + " ");
        assertThat(refusal(() -> SourceText.read(file)).code()).isEqualTo("too-large");
        assertThat(refusal(() -> SourceText.of(NAME, full + " ")).code()).isEqualTo("too-large");
    }

    @Test
    void aMissingFileIsRefused() {
        assertThat(refusal(() -> SourceText.read(folder.resolve(NAME))).message())
                .endsWith("it does not exist");
    }

    @Test
    void bracketsNestTwoHundredDeepAndNoMore() throws Exception {
        String deepest = "([{(".repeat(50) + ")}])".repeat(50);
        assertThat(SourceText.of(NAME, deepest + deepest).text()).hasSize(800);
        assertThat(refusal(() -> SourceText.of(NAME, ")" + "[" + deepest)))
                .extracting(Problem::code, Problem::offset)
                .containsExactly("too-deep", 201);
    }

    @ParameterizedTest
    @ValueSource(strings = {"// (\n", "\"(\" ", "\"\\\"(\" ", "'(' ", "\"\"\"\n(\n\"\"\" "})
    void bracketsInCommentsAndQuotesDoNotNest(String harmless) throws Exception {
        String text = harmless.repeat(300);
        assertThat(SourceText.of(NAME, text).text()).isEqualTo(text);
    }

    @Test
    void aVeryLongQuotationNeedsNoStack() throws Exception {
        String text = '"' + "(\\\"".repeat(300_000) + '"';
        assertThat(SourceText.of(NAME, text).text()).hasSameSizeAs(text);
    }
}
