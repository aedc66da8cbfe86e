package org.sandtable.orders.ide;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sandtable.scenario.assist.Snippet;

class CompletionTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "army[0].¦",
                "if army[count].¦",
                "if f(army[0].¦, 2) // soon",
                "f(1,\n    army[0].¦)",
                "if army[0].¦ == 1 {\n}",
                "for unit in army {\n    f(int(unit.¦\n}",
                "let a = if true then army[1].¦",
                "let broken = = 1\nref unit = army[0]\nunit.¦\nwhile 1 + {\n}",
                "if true {\n    army[0].¦"
            })
    void fieldsAreOfferedHoweverUnfinishedTheLine(String lines) {
        assertThat(Desk.inFunction(lines).labels()).containsExactly("at", "side");
    }

    @Test
    void onlyWhatIsInSightIsOfferedTheNearestFirst() {
        assertThat(Desk.inFunction("var early = 1\nlet a = ¦\nvar late = 2").labels())
                .startsWith("early", "count", "f", "last")
                .contains("army", "blue", "friends", "true")
                .doesNotContain("late", "secret", "distance", "while");
    }

    @Test
    void whatHasTheExpectedTypeComesFirst() {
        assertThat(Desk.inFunction("if army[0].side == ¦").labels()).startsWith("blue", "red");
        assertThat(Desk.inFunction("army[0].side = ¦").labels()).startsWith("blue", "red");
        assertThat(Desk.inFunction("army[0] = Unit(at: 1, ¦").labels()).startsWith("side:");
    }

    @Test
    void eachPlaceHasItsOwnKindOfName() {
        assertThat(Desk.inFunction("var a: ¦").labels())
                .containsExactly("Side", "Unit", "byte", "int", "word", "bool", "string");
        assertThat(Desk.inFunction("let a = Side.¦").labels()).containsExactly("blue", "red", "length");
        assertThat(Desk.inFunction("let a = view.fr¦").labels()).containsExactly("friends");
        assertThat(Desk.inFunction("b¦").labels()).containsExactly("believe");
        assertThat(Desk.inFunction("while true {\n    br¦\n}").labels()).containsExactly("break");
        assertThat(Desk.inFunction("var ¦").labels()).isEmpty();
        assertThat(Desk.inFunction("// arm¦").labels()).isEmpty();
    }

    @Test
    void hiddenStateIsNotOfferedForImport() {
        assertThat(new Desk("opponent o\nimport ¦", "module mine").labels())
                .containsExactly("mine", "toy.board", "toy.view");
        assertThat(new Desk("opponent o\nimport toy.v¦").labels()).containsExactly("view");
    }

    @Test
    void aCallComesWithItsParametersToFillIn() {
        Snippet call = new Desk("module m\nimport toy.board\nconst A = dist¦")
                .proposals()
                .get(0)
                .snippet();
        assertThat(call.text()).isEqualTo("distance(from, to)");
        assertThat(call.blanks()).containsExactly(new Snippet.Blank(9, 4), new Snippet.Blank(15, 2));
    }

    @Test
    void anOpponentIsOfferedTheGamesQuestions() {
        assertThat(new Desk("opponent o\nimport toy.view\n\nch¦\n").proposals())
                .extracting(proposal -> proposal.snippet().text())
                .containsExactly("fun choose(ref square: Square): bool {\n    return false\n}");
    }
}
