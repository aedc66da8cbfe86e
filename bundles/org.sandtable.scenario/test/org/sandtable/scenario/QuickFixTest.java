package org.sandtable.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sandtable.model.text.Problem;
import org.sandtable.scenario.edit.Edit;

class QuickFixTest {
    /** Spoils a file, applies the first fix of the first error, and gives the text of the then sound file. */
    private static String fixed(Sample sample, String file, String sound, String spoilt) {
        Sample broken = sample.change(file, sound, spoilt);
        Problem error = broken.load().problems().stream()
                .filter(Problem::isError)
                .findFirst()
                .orElseThrow();
        Edit fix = AssistantTest.assistant(broken, file).fixes(error).get(0);
        String text = fix.applyTo(file, broken.files().get(file));
        broken.with(file, text).isSound();
        return text;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            blue.forces | blue_tank    | bleu_tank           | icon blue_tank strength
            blue.forces | blue_tank    | red_tank            | icon blue_tank strength
            blue.forces | strength     | strenght            | strength 12
            blue.forces | AR           | ARM                 | " AR icon
            blue.forces | 12           | 120                 | strength 99 move
            blue.forces | move 6       | move 6 move 7       | move 6 at
            blue.forces | ' move 6'    | ''                  | at [4, 9] move 4
            blue.forces | ' at [4, 9]' | ''                  | move 6 at [11, 11]
            blue.forces | [4, 9]       | [30, 9]             | at [22, 9]
            blue.forces | [4, 9]       | [1, 6]              | at [1, 5]
            blue.forces | "Allies"     | "Allies             | blue "Allies"
            a.game      | title "Test" | ''                  | title "a"
            a.game      | "Test"       | "Test" title "Two"  | title "Test"
            a.game      | "Test"       | "Test" replacements chance 1 in 0 | chance 1 in 1
            a.icons     | modifier -2  | modifier -5         | bridge modifier -2
            a.icons     | modifier +3  | modifier +3 bombable | red_town cost 3 modifier +3
            a.icons     | 11111111111111 | 12                | "12222222222222"
            a.map       | ~=~~~        | ~=                  | "~~~~=~~~~~~~~~~~~~~~~~"
            a.map       | ..T..        | ..T....             | "....T................."
            a.map       | ..T..        | ..T.r               | "r" rubble
            """)
    void aWargameIsMended(String file, String sound, String spoilt, String mended) {
        assertThat(fixed(Sample.wargame(), file, sound, spoilt)).contains(mended);
    }

    @Test
    void aMissingRowIsAddedWithTheFilesLineEnds() {
        Sample windows = Sample.wargame().changeAll(text -> text.replace("\n", "\r\n"));
        assertThat(fixed(windows, "a.icons", "\t\"11111111111111\"\r\n", ""))
                .isEqualTo(windows.files().get("a.icons"));
    }

    @ParameterizedTest
    @CsvSource({"B F, B F . .", "10 9, marshall 9"})
    void aSetUpIsMended(String sound, String spoilt) {
        assertThat(fixed(Sample.stratego(), "a.setups", sound, spoilt).replace("marshal", "10"))
                .isEqualTo(Sample.stratego().files().get("a.setups"));
    }
}
