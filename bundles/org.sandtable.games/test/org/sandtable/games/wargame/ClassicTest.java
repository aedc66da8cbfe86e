package org.sandtable.games.wargame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.games.wargame.Play.at;
import static org.sandtable.games.wargame.Play.blue;
import static org.sandtable.games.wargame.Play.red;
import static org.sandtable.model.Side.BLUE;

import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sandtable.model.Square;

/** Classic plays Red, against a Blue that passes unless a test says otherwise. */
class ClassicTest {
    private static final String AWAKE = " waits until turn 1";

    private static Skirmish redUnit(String attributes) {
        return new Skirmish().red("GI strength 9 " + attributes + AWAKE);
    }

    private static Square afterOneTurn(Skirmish skirmish) {
        var play = skirmish.againstClassic().skipTo(2, BLUE);
        assertThat(play.refusals()).isEmpty();
        return play.squareOf(red(1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 | [5, 5]
            1 | [4, 5]; [6, 5]
            2 | [6, 4]; [6, 5]; [6, 6]
            3 | [4, 4]; [4, 5]; [4, 6]
            4 | [5, 5]
            5 | [4, 4]; [5, 4]; [6, 4]
            6 | [4, 6]; [5, 6]; [6, 6]
            """)
    void withNothingInSightEachFactorTakesOneStepInTheManualsDirections(int factor, String squares) {
        var play = redUnit("move 9 at [5, 5] aggression " + factor).againstClassic();
        var reached = IntStream.range(0, 40)
                .mapToObj(seed ->
                        play.start(seed, false).skipTo(2, BLUE).squareOf(red(1)).toString())
                .distinct();
        assertThat(reached).containsExactlyInAnyOrder(squares.split("; "));
    }

    @Test
    void aDrifterTakesTheOneOpenDirectionOrStays() {
        assertThat(afterOneTurn(redUnit("move 2 at [1, 1] aggression 2").map(".~")))
                .isEqualTo(at(2, 2));
        assertThat(afterOneTurn(redUnit("move 2 at [1, 1] aggression 2").map(".~", ".w")))
                .isEqualTo(at(1, 1));
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 7})
    void factorsFourAndSevenGoRoundObstaclesToAnEnemyWithinFive(int factor) {
        var skirmish = redUnit("move 5 at [1, 1] aggression " + factor)
                .map(".~~~~.", ".~~~.~", "~...~~", "~~~~~~")
                .blue("GI strength 9 move 1 at [6, 1]");
        assertThat(afterOneTurn(skirmish)).isEqualTo(at(5, 2));
    }

    @Test
    void theCheapestWayBeatsTheShortest() {
        var skirmish = redUnit("move 4 at [1, 1] holds [5, 1]").map(".www.");
        assertThat(afterOneTurn(skirmish)).isEqualTo(at(5, 1));
    }

    @Test
    void aUnitGoesRoundAFriendButQueuesAtABridge() {
        String marcher = "GI strength 9 move 9 at [1, 1] holds [5, 1]" + AWAKE;
        var skirmish = new Skirmish().red(marcher, "GI strength 9 move 1 at [3, 1] aggression 0");
        assertThat(afterOneTurn(skirmish)).isEqualTo(at(5, 1));
        assertThat(afterOneTurn(skirmish.map("..=", "~~~"))).isEqualTo(at(2, 1));
    }

    @Test
    void aUnitWithNoWayGetsAsNearAsItCanEvenOverFreeGround() {
        var skirmish = redUnit("move 0 at [1, 1] holds [9, 1]").map("0000~", "0000~", "~~~~~");
        assertThat(afterOneTurn(skirmish).column()).isEqualTo(4);
    }

    @ParameterizedTest
    @CsvSource({"6, 5", "7, 1"})
    void factorFourSeesFiveSquares(int enemyColumn, int column) {
        var skirmish =
                redUnit("move 9 at [1, 1] aggression 4").blue("GI strength 9 move 1 at [" + enemyColumn + ", 1]");
        assertThat(afterOneTurn(skirmish).column()).isEqualTo(column);
    }

    @Test
    void factorFourGoesForAnObjectiveOnlyWithNoEnemyInSight() {
        var skirmish = redUnit("move 9 at [1, 1] aggression 4").map("..R..B");
        assertThat(afterOneTurn(skirmish)).isEqualTo(at(6, 1));
        assertThat(afterOneTurn(skirmish.blue("GI strength 9 move 1 at [1, 6]")).row())
                .isEqualTo(5);
    }

    @Test
    void factorFourTakesAnObjectiveOnWhichItHasArrived() {
        var play = redUnit("move 9 at [1, 1] aggression 4 enters turn 2")
                .map("B.......R")
                .againstClassic();
        assertThat(play.skipTo(9, BLUE).log("captures", "at")).containsExactly("[1, 1]");
    }

    @Test
    void factorSevenRoamsWithItsWholeMovementFactor() {
        var play = redUnit("move 4 at [2, 2] aggression 7").againstClassic();
        var reached = new HashSet<Square>();
        for (int seed = 0; seed < 30; seed++) {
            assertThat(play.start(seed, false).skipTo(2, BLUE).log("moves", "steps"))
                    .containsExactly("4");
            reached.add(play.squareOf(red(1)));
        }
        assertThat(reached).hasSizeGreaterThan(3);
    }

    @Test
    void aMarchIsAtMostTwentyTwoStepsATurn() {
        var skirmish = redUnit("move 99 at [1, 1] holds [1, 3]").map("", "~".repeat(21));
        assertThat(skirmish.againstClassic().skipTo(3, BLUE).log("moves", "steps"))
                .containsExactly("22", "20");
    }

    @Test
    void aUnitMarchesToItsSquareAndHoldsIt() {
        var play = redUnit("move 4 at [1, 1] aggression 7 holds [11, 11]")
                .againstClassic()
                .skipTo(9, BLUE);
        assertThat(play.log("moves", "to")).containsExactly("[5, 5]", "[9, 9]", "[11, 11]");
    }

    @Test
    void redWaitsUntilTurnSixAndSaysSo() {
        var play = new Skirmish()
                .red("GI strength 9 move 1 at [1, 1] aggression 2")
                .againstClassic();
        assertThat(play.skipTo(6, BLUE).log("moves")).isEmpty();
        assertThat(play.reasons()).hasSize(5).allMatch(reason -> reason.startsWith("waiting until turn 6"));
        assertThat(play.skipTo(7, BLUE).log("moves")).hasSize(1);
    }

    @Test
    void aWaitingUnitNamesItsOwnTurn() {
        var play = new Skirmish()
                .red("GI strength 9 move 1 at [1, 1] waits until turn 42")
                .againstClassic();
        assertThat(play.skipTo(2, BLUE).reasons()).containsExactly("waiting until turn 42, unless attacked");
    }

    @Test
    void aWaitingUnitFiresAndMovesOnceAttacked() {
        var play = new Skirmish()
                .everyBattleCosts(0, 0)
                .blue("GI strength 9 move 1 at [1, 1]")
                .red("GI strength 9 move 1 at [2, 1] aggression 2")
                .againstClassic()
                .skipTo(2, BLUE);
        assertThat(play.log("battle")).hasSize(1);
        assertThat(play.log("moves")).isEmpty();
        assertThat(play.toCombat().aim(blue(1), at(2, 1)).skipTo(3, BLUE).log("moves"))
                .hasSize(1);
    }

    @Test
    void aircraftBombBridgesForThreeTurnsAndThenGoForUnits() {
        var play = new Skirmish()
                .map("", "", "", "=....=....=.....=")
                .red("AC strength 9 move 20 at [11, 1]")
                .againstClassic()
                .skipTo(5, BLUE);
        assertThat(play.log("aims", "to")).containsExactly("[11, 4]", "[6, 4]", "[17, 4]", "[22, 11]");
        assertThat(play.log("bombards", "effect")).containsExactly("bridgeBlown", "bridgeBlown", "bridgeBlown");
    }

    @Test
    void twoAircraftChooseTwoBridges() {
        var play = new Skirmish()
                .map("", "", "", "=.........=")
                .red("AC strength 9 move 20 at [11, 1]", "AC strength 9 move 20 at [12, 1]")
                .againstClassic();
        assertThat(play.skipTo(2, BLUE).log("bombards", "at")).containsExactly("[11, 4]", "[1, 4]");
    }

    @Test
    void helicoptersWaitTwoTurnsAndThenHuntInPairs() {
        var play = new Skirmish()
                .blue("GI strength 9 move 1 at [1, 9]", "GI strength 9 move 1 at [20, 9]")
                .red(IntStream.of(1, 20, 21, 2)
                        .mapToObj(column -> "AI strength 9 move 30 at [" + column + ", 1]")
                        .toArray(String[]::new))
                .againstClassic();
        assertThat(play.skipTo(3, BLUE).log("moves")).isEmpty();
        assertThat(play.skipTo(4, BLUE).log("aims", "to")).containsExactly("[1, 9]", "[1, 9]", "[20, 9]", "[20, 9]");
    }

    @Test
    void aUnitFiresAtTheBestOddsTogetherWithThoseAlreadyAimed() {
        var skirmish = new Skirmish().blue("GI strength 9 move 1 at [1, 1]", "GI strength 5 move 1 at [3, 1]");
        String between = "GI strength 10 move 1 at [2, 2]";
        assertThat(skirmish.red(between).againstClassic().skipTo(2, BLUE).log("aims", "to"))
                .containsExactly("[3, 1]");
        var helped = skirmish.red("GI strength 20 move 1 at [1, 2]", between).againstClassic();
        assertThat(helped.skipTo(2, BLUE).log("aims", "to")).containsExactly("[1, 1]", "[1, 1]");
    }

    @Test
    void classicStaysOutOfATwoPlayerGame() {
        var play = redUnit("move 4 at [2, 2] aggression 7")
                .againstClassic()
                .start(1, true)
                .skipTo(3, BLUE);
        assertThat(play.log("moves")).isEmpty();
    }

    /** Blue's units are out of contact after Red's move, so only their squares may count. */
    @Property(tries = 25, seed = "1987")
    void whatIsHiddenNeverChangesADecision(
            @ForAll @IntRange(min = 0, max = 4) int type,
            @ForAll @IntRange(min = 1, max = 99) int strength,
            @ForAll boolean swapped) {
        String changed =
                List.of("GI", "AR", "GN", "AC", "AI").get(type) + " strength " + strength + " move 3 at [9, 4]";
        String other = "GI strength 9 move 1 at [9, 6]";
        var expected = firstTurnAgainst("GI strength 9 move 1 at [9, 4]", other);
        assertThat(expected).anyMatch(decision -> decision.contains("a target"));
        assertThat(swapped ? firstTurnAgainst(other, changed) : firstTurnAgainst(changed, other))
                .isEqualTo(expected);
    }

    private static List<String> firstTurnAgainst(String... blue) {
        var play = new Skirmish()
                .blue(blue)
                .red("GN strength 9 move 3 at [4, 5]" + AWAKE, "AR strength 12 move 5 at [14, 5] aggression 7" + AWAKE)
                .againstClassic();
        return play.start(1, false).skipTo(2, BLUE).considered();
    }
}
