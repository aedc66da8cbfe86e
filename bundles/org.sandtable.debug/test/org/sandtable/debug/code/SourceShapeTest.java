package org.sandtable.debug.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sandtable.debug.code.SourceShape.Mention;

class SourceShapeTest {
    private static final String TEXT = """
            opponent sample
            const LIMIT = 3
            var turns: byte
            fun think(unit: Unit) {
                // Nothing here.
                let away = distance(unit.at,
                    army[turns].at)
                if away > LIMIT {
                    turns += 1
                } else if away == 0 {
                    turns = 0
                }
            }
            """;

    private final SourceShape shape = new SourceShape(TEXT);

    @ParameterizedTest
    @CsvSource({"4, 6", "5, 6", "6, 6", "7, 6", "8, 8", "9, 9", "10, 10", "11, 11", "12,", "13,"})
    void aBreakpointBelongsAtItsStatementOrTheNext(int clicked, Integer line) {
        assertThat(shape.statementFor(clicked)).isEqualTo(Optional.ofNullable(line));
        assertThat(new SourceShape(TEXT.replace("\n", "\r\n")).statementFor(clicked))
                .isEqualTo(Optional.ofNullable(line));
    }

    @ParameterizedTest
    @CsvSource({
        "turns: byte, turns, 3",
        "unit: Unit, unit, 6",
        "away =, away, 8",
        "'unit.at,', unit, 6",
        "'at,', unit.at, 6",
        "at), army[turns].at, 6",
        "turns +=, turns, 9"
    })
    void aMentionIsAllThatLeadsUpToTheWordAndWhereThatCanBeRead(String words, String expression, int line) {
        assertThat(shape.mentionAt(TEXT.indexOf(words))).contains(new Mention(expression, line));
    }

    @Test
    void keywordsCommentsAndTypesAreNoMentions() {
        assertThat(new String[] {"let", "Nothing", "Unit", "think", "> LIMIT"})
                .allMatch(words -> shape.mentionAt(TEXT.indexOf(words)).isEmpty());
    }

    @Test
    void onlyAModulesVarIsAVariableToWatch() {
        assertThat(shape.variableAt(3)).contains("turns");
        assertThat(shape.variableAt(2)).isEmpty();
        assertThat(shape.variableAt(6)).isEmpty();
    }

    @Test
    void textThatIsCutShortAnywhereStillHasAShape() {
        for (int length = 0; length < TEXT.length(); length++) {
            var cut = new SourceShape(TEXT.substring(0, length));
            assertThat(cut.statementFor(1).orElse(6)).isEqualTo(6);
            assertThat(cut.variableAt(1)).isEmpty();
            assertThat(cut.mentionAt(length - 1).map(Mention::line).orElse(1)).isPositive();
        }
    }
}
