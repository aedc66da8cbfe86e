package org.sandtable.games.stratego;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.games.stratego.Bench.at;
import static org.sandtable.model.Side.BLUE;
import static org.sandtable.model.Side.RED;

import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sandtable.model.Square;

class MoveTest {
    private static final Bench BENCH = Bench.forPeople(Scenarios.STANDARD);
    private static final Bench TWO_SQUARES = Bench.forPeople(Scenarios.with("two-square rule on"));
    private static final Bench RANDOM = Bench.forOpponents(Scenarios.with("two-square rule on"), "random", "random");

    private static final String[] FIELD = {
        "rF rB .  .  .  .  .  .  .  r7",
        ".  .  .  .  r6 r5 .  .  .  . ",
        ".  .  .  .  .  .  .  .  .  . ",
        "r4 .  r2 .  .  .  b5 .  .  . ",
        ".  .  .  .  .  .  .  .  .  . ",
        ".  r3 .  .  .  .  .  .  .  bF",
    };

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a step forward              | [5, 2]  | [5, 3]  | legal
            a step back                 | [5, 2]  | [5, 1]  | legal
            a step sideways             | [5, 2]  | [4, 2]  | legal
            a diagonal step             | [5, 2]  | [4, 3]  | notStraight
            two steps                   | [5, 2]  | [5, 4]  | tooFar
            on to a friend              | [5, 2]  | [6, 2]  | ontoOwnUnit
            staying put                 | [5, 2]  | [5, 2]  | ontoOwnUnit
            into a lake                 | [2, 6]  | [3, 6]  | notLand
            over the top edge           | [10, 1] | [10, 0] | notLand
            over the left edge          | [1, 4]  | [0, 4]  | notLand
            round the right edge        | [10, 1] | [1, 2]  | notStraight
            far off the board           | [5, 2]  | [2, 23] | notLand
            from far off the board      | [2, 23] | [5, 3]  | notOwnUnit
            the Flag                    | [1, 1]  | [1, 2]  | immobile
            a Bomb                      | [2, 1]  | [2, 2]  | immobile
            an empty square             | [3, 3]  | [3, 2]  | notOwnUnit
            an enemy                    | [7, 4]  | [7, 3]  | notOwnUnit
            a Scout's run               | [3, 4]  | [3, 1]  | legal
            a Scout's run and strike    | [3, 4]  | [7, 4]  | legal
            a Scout over an enemy       | [3, 4]  | [8, 4]  | obstructed
            a Scout over a lake         | [3, 4]  | [3, 7]  | obstructed
            a Scout round a corner      | [3, 4]  | [4, 1]  | notStraight
            """)
    void aMoveIsMadeOrRefusedWithItsReason(String name, Square from, Square to, String fault) {
        BENCH.stage(RED, FIELD);
        List<String> before = BENCH.diagram();

        assertThat(BENCH.attempt(from, to)).isEqualTo(fault);
        assertThat(BENCH.diagram().equals(before)).isEqualTo(!fault.equals("legal"));
    }

    @Test
    void aScoutCannotJumpAFriend() {
        assertThat(BENCH.stage(RED, "r2 r4 . b4").attempt(at(1, 1), at(3, 1))).isEqualTo("obstructed");
    }

    @Test
    void sidesAlternateAndATurnIsAMoveByEach() {
        BENCH.stage(RED, "r4 . b4").play(at(1, 1), at(1, 2));
        assertThat(BENCH.attempt(at(1, 2), at(1, 3))).isEqualTo("notOwnUnit");
        BENCH.play(at(3, 1), at(3, 2));

        assertThat(BENCH.log())
                .containsExactly(
                        "turnBegins 1 red",
                        "moved [1, 1] [1, 2] sergeant",
                        "turnBegins 1 blue",
                        "moved [3, 1] [3, 2] sergeant",
                        "turnBegins 2 red");
    }

    @ParameterizedTest
    @CsvSource({"255, 256", "65535, 65535"})
    void theTurnNeverWraps(int turn, int next) {
        BENCH.stage(BLUE, "r4 . b4").call("setTurn", turn);

        assertThat(BENCH.play(at(3, 1), at(3, 2)).log()).endsWith("turnBegins " + next + " red");
    }

    @Test
    void nothingLimitsRepetitionByDefault() {
        assertThat(shuttleThrice(BENCH).attempt(at(1, 2), at(1, 1))).isEqualTo("legal");
    }

    @Test
    void theTwoSquareRuleForbidsTheFourthMove() {
        assertThat(shuttleThrice(TWO_SQUARES).attempt(at(1, 2), at(1, 1))).isEqualTo("repetition");
    }

    @Test
    void anotherMoveInBetweenLiftsTheTwoSquareRule() {
        shuttleThrice(TWO_SQUARES).play(at(5, 1), at(5, 2)).play(at(10, 4), at(10, 5));

        assertThat(TWO_SQUARES.attempt(at(1, 2), at(1, 1))).isEqualTo("legal");
    }

    @Test
    void aScoutMayRunPastTheSquareThatTheTwoSquareRuleForbids() {
        TWO_SQUARES.stage(RED, ". r2 . . . . . . . .", ". . . . . . . . . b4");
        TWO_SQUARES.play(at(2, 1), at(3, 1)).play(at(10, 2), at(10, 3));
        TWO_SQUARES.play(at(3, 1), at(2, 1)).play(at(10, 3), at(10, 4));
        TWO_SQUARES.play(at(2, 1), at(3, 1)).play(at(10, 4), at(10, 5));

        assertThat(TWO_SQUARES.ask("listMoves", RED)).contains("[3, 1] [1, 1]").doesNotContain("[3, 1] [2, 1]");
    }

    @Property(tries = 20, seed = "1815")
    void theListOfMovesHasEachLegalMoveOnce(
            @ForAll @IntRange(max = 65535) int seed, @ForAll @IntRange(max = 300) int turns) {
        RANDOM.playMatch(seed, turns);

        var allowed = new ArrayList<String>();
        for (Square from : Scenarios.STANDARD.squares()) {
            for (Square to : Scenarios.STANDARD.squares()) {
                if (RANDOM.test("isAllowed", BLUE, from, to)) {
                    allowed.add(from + " " + to);
                }
            }
        }
        assertThat(RANDOM.ask("listMoves", BLUE)).containsExactlyInAnyOrderElementsOf(allowed);
    }

    private static Bench shuttleThrice(Bench bench) {
        bench.stage(RED, "r4 . . . r5 . . . . b4");
        bench.play(at(1, 1), at(1, 2)).play(at(10, 1), at(10, 2));
        bench.play(at(1, 2), at(1, 1)).play(at(10, 2), at(10, 3));
        return bench.play(at(1, 1), at(1, 2)).play(at(10, 3), at(10, 4));
    }
}
