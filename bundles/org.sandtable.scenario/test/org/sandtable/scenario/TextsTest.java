package org.sandtable.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            stratego | a.game     | "Test"   | %s                       | 28
            wargame  | a.game     | "Test"   | %s                       | 36
            stratego | a.game     | "Test"   | "Test" commander blue %s | 10
            stratego | a.game     | "Test"   | "Test" commander red %s  | 10
            stratego | a.game     | "Test"   | "Test" rank spy name %s  | 10
            wargame  | a.game     | "Test"   | "Test" briefing %s       | 1500
            wargame  | red.forces | "Axis"   | %s                       | 12
            wargame  | red.forces | "Guards" | %s                       | 14
            """)
    void oneCharacterTooManyIsAWarning(String game, String file, String old, String setting, int room) {
        Sample sample = game.equals("stratego") ? Sample.stratego() : Sample.wargame();
        sample.change(file, old, setting.formatted('"' + "x".repeat(room) + '"'))
                .isSound();
        String tooLong = '"' + "x".repeat(room + 1) + '"';
        sample.change(file, old, setting.formatted(tooLong)).hasWarning(Rule.TEXT_CHANGED, tooLong);
    }

    @Test
    void theWarningShowsWhatTheMachineWill() {
        var sample = Sample.wargame().change("red.forces", "Guards", "Blücher");
        assertThat(sample.hasWarning(Rule.TEXT_CHANGED, "\"Blücher\"").message())
                .contains("'BLUCHER'");
    }

    @Test
    void aBriefingNamesTheFirstCharacterThatTheFontLacks() {
        var sample = Sample.wargame().add("a.game", "briefing \"Hold the château\"");
        assertThat(sample.hasWarning(Rule.TEXT_CHANGED, "\"Hold the château\"").message())
                .endsWith("'â' as 'A'");
    }

    @Test
    void theModelKeepsALongTitleWhole() {
        String title = "é".repeat(500);
        assertThat(Sample.wargame()
                        .change("a.game", "Test", title)
                        .load()
                        .scenario()
                        .orElseThrow()
                        .title())
                .isEqualTo(title);
    }
}
