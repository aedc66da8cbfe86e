package org.sandtable.games.stratego;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.games.stratego.Bench.at;
import static org.sandtable.model.Side.BLUE;
import static org.sandtable.model.Side.RED;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EndingTest {
    private static final Bench BENCH = Bench.forPeople(Scenarios.STANDARD);

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            the Flag is taken                     | r1 bF . b10    | redWins flagTaken
            the last mover is taken               | r5 b4 . bB bF  | redWins wipedOut
            the last mover falls as it strikes    | r5 bB . b4 bF  | blueWins wipedOut
            one side's last mover falls in a tie  | r5 b5 . r2 bF  | redWins wipedOut
            both last movers fall in one fight    | r5 b5 . rF bF  | draw bothWipedOut
            """)
    void aFightCanEndTheGame(String name, String row, String ending) {
        assertThat(BENCH.stage(RED, row).play(at(1, 1), at(2, 1)).log()).endsWith("gameEnds " + ending);
    }

    @Test
    void aSideWithNoLegalMoveLosesOnItsTurnAndNotBefore() {
        BENCH.stage(RED, "b4 bB . r4", "bF");
        assertThat(BENCH.log()).containsExactly("turnBegins 1 red");

        assertThat(BENCH.play(at(4, 1), at(5, 1)).log()).endsWith("turnBegins 1 blue", "gameEnds redWins hemmedIn");
    }

    @Test
    void aSideWhoseOnlyMoveBreaksTheTwoSquareRuleLoses() {
        var bench = Bench.forPeople(Scenarios.with("two-square rule on"));
        bench.stage(RED, "r4 . rB . . . . . . b4", "rB rF");

        bench.play(at(1, 1), at(2, 1)).play(at(10, 1), at(10, 2));
        bench.play(at(2, 1), at(1, 1)).play(at(10, 2), at(10, 3));
        bench.play(at(1, 1), at(2, 1)).play(at(10, 3), at(10, 4));

        assertThat(bench.log()).endsWith("gameEnds blueWins hemmedIn");
    }

    @Test
    void aPlayerMayResign() {
        BENCH.stage(BLUE, "r4 . b4").call("giveUp", BLUE);

        assertThat(BENCH.log()).endsWith("gameEnds redWins resigned");
    }

    @Test
    void aPlayerMayDeclareADraw() {
        BENCH.stage(BLUE, "r4 . b4").call("callDraw");

        assertThat(BENCH.log()).endsWith("gameEnds draw drawDeclared");
    }

    @Test
    void nothingHappensOnceTheGameIsOver() {
        BENCH.stage(RED, "r4 . b4").call("callDraw");

        BENCH.call("giveUp", BLUE);
        assertThat(BENCH.test("play", at(1, 1), at(2, 1))).isFalse();
        assertThat(BENCH.test("playOn")).isFalse();
        assertThat(BENCH.log()).containsExactly("turnBegins 1 red", "gameEnds draw drawDeclared");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            resigning            | return false                                  |                  | resigned
            choosing nothing     | return true                                   |                  | illegalMove
            leaving the board    | move = Move(from: 255, to: 254) return true   |                  | illegalMove
            moving the enemy     | move = Move(from: 78, to: 67) return true     |                  | illegalMove
            placing no army      | return nextMove(move)                         | fun arrange() {} | illegalArmy
            """)
    void anOpponentLosesBy(String name, String choice, String more, String cause) {
        String source = "opponent rogue import stratego.moves import stratego.view\n"
                + "fun chooseMove(ref move: Move): bool { " + choice + " }\n" + (more == null ? "" : more);

        var bench = Bench.forOpponents(Scenarios.STANDARD, "random", "rogue", source);

        assertThat(bench.playMatch(1, 10)).isEqualTo("blueWins " + cause);
        assertThat(bench.events("moved")).isEmpty();
    }
}
