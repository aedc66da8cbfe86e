package org.sandtable.lab.study;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BalanceTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            0   | 0   | Too few games to tell
            3   | 0   | Too few games to tell
            11  | 9   | Too few games to tell
            505 | 495 | Balanced
            450 | 550 | Balanced, with a slight edge for Red
            62  | 38  | Blue has the edge
            300 | 700 | Unbalanced in Red's favour
            95  | 5   | One-sided: Blue nearly always prevails
            """)
    void theVerdictSaysNoMoreThanTheGamesShow(int blueWins, int redWins, String headline) {
        assertThat(Balance.headline(blueWins, redWins)).isEqualTo(headline);
    }
}
