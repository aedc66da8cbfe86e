package org.sandtable.games.wargame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.games.wargame.Play.at;
import static org.sandtable.games.wargame.Play.blue;
import static org.sandtable.games.wargame.Play.red;
import static org.sandtable.model.Side.BLUE;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** General plays Red, against a Blue that passes unless a test says otherwise. */
class GeneralTest {
    private static final String RIVER = "~".repeat(22);

    /** Red wins by taking every objective. */
    private static Skirmish attack() {
        return new Skirmish().setting("objectives win for red");
    }

    /** Red wins by holding out. */
    private static Skirmish defence() {
        return new Skirmish().setting("last turn 30 winner red");
    }

    private static String riverWith(char crossing, int column) {
        return RIVER.substring(0, column - 1) + crossing + RIVER.substring(column);
    }

    private static Play until(int turn, Skirmish skirmish) {
        var play = skirmish.againstGeneral().skipTo(turn, BLUE);
        assertThat(play.refusals()).isEmpty();
        return play;
    }

    @Test
    void twoUnitsSplitUpToTakeTwoObjectivesThoughBothAreNearerToOne() {
        var play = until(
                5,
                attack().map("B.............B")
                        .red("GI strength 9 move 2 at [6, 1]", "GI strength 9 move 2 at [7, 1]"));
        assertThat(play.log("captures")).containsExactlyInAnyOrder("1 [1, 1]", "2 [15, 1]");
    }

    @Test
    void aDefendedObjectiveDrawsMoreUnitsThanAnEmptyOne() {
        var play = until(
                3,
                attack().map("B....................B")
                        .blue("GI strength 12 move 0 at [22, 1]")
                        .red(
                                "GI strength 9 move 2 at [9, 1]",
                                "GI strength 9 move 2 at [10, 2]",
                                "GI strength 9 move 2 at [10, 3]",
                                "GI strength 9 move 2 at [11, 4]"));
        assertThat(play.squareOf(red(1)).column()).isEqualTo(5);
        assertThat(List.of(2, 3, 4)).allMatch(unit -> play.squareOf(red(unit)).column() >= 14);
    }

    @ParameterizedTest
    @ValueSource(chars = {'=', '%'})
    void itCrossesARiverByABridgeOrAFordFarOutOfItsWay(char crossing) {
        var play =
                until(12, attack().map("", "", riverWith(crossing, 14), "", "B").red("GI strength 9 move 4 at [1, 1]"));
        assertThat(play.log("captures")).containsExactly("1 [1, 5]");
    }

    @Test
    void aUnitTooSlowForTheFordGoesRoundByTheBridge() {
        var play = until(
                15,
                attack().map("", "", "%~~~~~~=" + RIVER.substring(8), "", "B").red("GI strength 9 move 2 at [1, 1]"));
        assertThat(play.log("captures")).containsExactly("1 [1, 5]");
    }

    @Test
    void aUnitThatArrivesOnAnObjectiveStepsOffAndTakesIt() {
        assertThat(until(3, attack().map("B").red("GI strength 9 move 2 at [1, 1]"))
                        .log("captures"))
                .containsExactly("1 [1, 1]");
    }

    @Test
    void engineersRepairTheBridgeAndTheArmyCrossesIt() {
        var play = until(
                10,
                attack().map("", "", riverWith('x', 9), "", "B")
                        .red("AR strength 12 move 8 at [1, 1]", "EN strength 6 move 3 at [2, 1]"));
        assertThat(play.log("repairs")).containsExactly("2 [9, 3]");
        assertThat(play.log("captures", "at")).containsExactly("[1, 5]");
    }

    @Test
    void engineersClearAnObstructionWhereTheScenarioAllows() {
        var play = attack().setting("obstructions clearable")
                .map("", "", riverWith('.', 5), "", "B")
                .blue("GN strength 5 move 0 range 9 at [14, 11]")
                .red("EN strength 6 move 3 at [1, 1]")
                .againstGeneral();
        play.toCombat().aim(blue(1), at(5, 3)).skipTo(8, BLUE);
        assertThat(play.eventNames()).containsSubsequence("bombards", "repairs", "captures");
    }

    @Test
    void aDefenderBringsUpAGunAndBlowsTheBridgeInTheEnemysWay() {
        var play = until(
                2,
                defence()
                        .map("....R", "", "", "", riverWith('=', 5))
                        .blue("GI strength 9 move 4 at [5, 10]", "GI strength 9 move 4 at [6, 10]")
                        .red("GN strength 6 move 3 at [10, 1]", "GI strength 9 move 4 at [5, 1]"));
        assertThat(play.log("bombards")).containsExactly("1 [5, 5] bridgeBlown");
    }

    @Test
    void aDefenderSparesABridgeThatItsOwnTroopsHaveStillToCross() {
        var play = until(
                2,
                defence()
                        .map("....R", "", "", "", riverWith('=', 5))
                        .blue("GI strength 9 move 4 at [5, 11]")
                        .red("GN strength 6 move 0 at [6, 3]", "GI strength 9 move 1 at [2, 8]"));
        assertThat(play.log("bombards")).isEmpty();
    }

    @Test
    void anAttackerSparesTheBridgeThatItNeeds() {
        var play = until(
                2,
                attack().map("....R", "", "", "", riverWith('=', 5), "", "", "", "", "B")
                        .blue("GI strength 9 move 4 at [5, 11]", "GI strength 9 move 4 at [6, 11]")
                        .red("GN strength 6 move 0 at [6, 3]"));
        assertThat(play.log("bombards")).isEmpty();
    }

    @Test
    void threeUnitsGatherOnOneOfTwoEnemiesForOddsOfThreeToOne() {
        var play = until(
                2,
                attack().blue("GI strength 10 move 0 at [3, 5]", "GI strength 10 move 0 at [7, 5]")
                        .red(
                                "GI strength 10 move 6 at [3, 2]",
                                "GI strength 10 move 6 at [5, 2]",
                                "GI strength 10 move 6 at [7, 2]"));
        assertThat(play.log("battle", "attackers", "odds")).containsExactly("3 3:1");
    }

    @Test
    void aUnitHoldsItsFireAtLosingOdds() {
        var play = until(2, attack().blue("GI strength 20 move 0 at [2, 1]").red("GI strength 9 move 0 at [1, 1]"));
        assertThat(play.log("aims")).isEmpty();
    }

    @Test
    void aGunFiresAtLosingOddsFromADistanceWhereItRisksNothing() {
        var play = until(2, attack().blue("GI strength 20 move 0 at [2, 1]").red("GN strength 9 move 4 at [8, 1]"));
        assertThat(play.log("battle", "odds")).containsExactly("1:3");
        assertThat(play.squareOf(red(1)).column()).isGreaterThan(3);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4})
    void itAttacksFromTheWoodsWhereverTheyAre(int column) {
        String row = "." + ".".repeat(column - 2) + "w";
        var play = until(
                2,
                attack().map("", "", row)
                        .blue("GI strength 4 move 0 at [3, 4]")
                        .red("GI strength 12 move 5 at [3, 1]"));
        assertThat(play.squareOf(red(1))).isEqualTo(at(column, 3));
        assertThat(play.log("battle", "attack")).containsExactly("14");
    }

    @Test
    void aDefenderGarrisonsEachObjectiveThatTheEnemyIsNear() {
        var play = until(
                3,
                defence()
                        .map("", ".R.....R")
                        .blue("GI strength 20 move 4 at [5, 8]")
                        .red("GI strength 9 move 4 at [4, 1]", "GI strength 9 move 4 at [5, 1]"));
        assertThat(List.of(play.squareOf(red(1)), play.squareOf(red(2)))).containsExactlyInAnyOrder(at(2, 2), at(8, 2));
    }

    @Test
    void anAttackerLeavesAGarrisonBehindOnlyIfAnEnemyIsNear() {
        var skirmish = attack().map("R....................B")
                .red("GI strength 9 move 2 at [1, 1]", "GI strength 9 move 2 at [9, 1]");
        assertThat(until(3, skirmish).squareOf(red(1))).isEqualTo(at(5, 1));
        assertThat(until(3, skirmish.blue("GI strength 9 move 4 at [1, 3]")).squareOf(red(1)))
                .isEqualTo(at(1, 1));
    }

    @Test
    void aWornOutUnitFallsBackRestsAndReturnsToTheAttack() {
        var play = attack().everyBattleCosts(6, 0)
                .setting("replacements from turn 1 chance 1 in 1 gain 1")
                .blue("GI strength 5 move 0 at [5, 5]")
                .red("GI strength 10 move 4 at [4, 5]")
                .againstGeneral();
        play.toCombat().aim(blue(1), at(4, 5)).forgetLog().skipTo(2, BLUE);
        assertThat(play.log("aims")).isEmpty();
        assertThat(play.log("moves")).hasSize(1);
        assertThat(play.reasons()).contains("is worn out, and waits for replacements in safety");

        assertThat(play.skipTo(6, BLUE).eventNames()).containsSubsequence("gains", "gains", "aims", "battle");
    }

    @Test
    void aWornOutGarrisonStaysUnlessAFreshUnitCanRelieveIt() {
        var siege = defence().everyBattleCosts(6, 0).map("", "", "..R").blue("GI strength 20 move 0 at [3, 4]");
        String garrison = "GI strength 10 move 4 at [3, 3]";
        assertThat(holderAfterAnAssault(siege.red(garrison))).isEqualTo(red(1));
        assertThat(holderAfterAnAssault(siege.red(garrison, "GI strength 10 move 4 at [3, 2]")))
                .isEqualTo(red(2));
    }

    private static int holderAfterAnAssault(Skirmish siege) {
        return siege.againstGeneral()
                .toCombat()
                .aim(blue(1), at(3, 3))
                .skipTo(2, BLUE)
                .occupantOf(at(3, 3));
    }

    @Test
    void whatAnUnexposedEnemyReallyIsChangesNothingThatItWeighs() {
        var skirmish = attack().red("GI strength 9 move 2 at [1, 1]", "AR strength 12 move 2 at [2, 1]");
        List<String> weighed =
                until(3, skirmish.blue("GI strength 1 move 1 at [9, 4]")).considered();
        assertThat(until(3, skirmish.blue("GN strength 99 move 9 range 9 at [9, 4]"))
                        .considered())
                .isNotEmpty()
                .isEqualTo(weighed);
    }

    @Test
    void theDesignersAdviceToClassicChangesNothing() {
        var skirmish = attack().map(".......B");
        String unit = "GI strength 9 move 2 at [1, 1] ";
        var advised = until(6, skirmish.red(unit + "aggression 0 holds [1, 9] waits until turn 20"));
        assertThat(advised.log("captures")).hasSize(1);
        assertThat(advised.wholeLog())
                .isEqualTo(until(6, skirmish.red(unit + "aggression 7")).wholeLog());
    }
}
