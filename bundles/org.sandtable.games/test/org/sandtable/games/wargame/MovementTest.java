package org.sandtable.games.wargame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.games.wargame.Play.at;
import static org.sandtable.games.wargame.Play.blue;
import static org.sandtable.games.wargame.Play.red;
import static org.sandtable.model.Side.BLUE;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sandtable.model.Square;

class MovementTest {
    private static Play alone(String unit, String... map) {
        return new Skirmish().map(map).blue(unit).forTwo();
    }

    @Test
    void aStepGoesToAnyOfTheEightNeighboursAndNoFarther() {
        var play = alone("GI strength 5 move 1 at [2, 2]");
        for (Square square : at(2, 2).around()) {
            assertThat(play.start(1, true).move(blue(1), square).squareOf(blue(1)))
                    .isEqualTo(square);
        }
        assertThat(play.start(1, true).move(blue(1), at(4, 2)).refusals()).containsExactly("notAdjacent");
    }

    @Test
    void theEndsOfTheRowsDoNotTouch() {
        var play = alone("AC strength 5 move 9 at [22, 1]").move(blue(1), at(23, 1), at(1, 2));
        assertThat(play.refusals()).containsExactly("offTheMap", "notAdjacent");
    }

    @Test
    void aUnitThatCannotPayDoesNotStepButMayGoElsewhere() {
        var play = alone("GI strength 5 move 5 at [1, 1]", ".ww").move(blue(1), at(2, 1), at(3, 1), at(3, 2), at(4, 2));
        assertThat(play.refusals()).containsExactly("tooFewPoints");
        assertThat(play.log("moves")).containsExactly("1 [1, 1] [4, 2] 3");
    }

    @Test
    void aUnitHaltsWhenItsPointsAreGoneAndMovesOnlyOnceATurn() {
        var play = alone("GI strength 5 move 1 at [1, 1]").pickUp(blue(1)).step(at(2, 1));
        assertThat(play.isHalted()).isTrue();
        assertThat(play.putDown().pickUp(blue(1)).refusals()).containsExactly("notReady");
    }

    @Test
    void aSideCannotMoveTheOthersUnits() {
        assertThat(alone("GI strength 5 move 1 at [1, 1]").pickUp(red(1)).refusals())
                .containsExactly("notReady");
    }

    @Test
    void aSkippedUnitIsOfferedAgainAfterTheOthers() {
        var play = new Skirmish()
                .blue(
                        "GI strength 5 move 1 at [1, 1]",
                        "GI strength 5 move 1 at [2, 1]",
                        "GI strength 5 move 1 at [3, 1]")
                .forTwo()
                .move(blue(2));
        assertThat(play.offeredAfter(blue(1))).isEqualTo(blue(3));
        assertThat(play.offeredAfter(blue(3))).isEqualTo(blue(1));
    }

    @Test
    void freeGroundAllowsNinetyNineSteps() {
        var play = alone("GI strength 5 move 0 at [1, 1]", "00").pickUp(blue(1));
        for (int step = 1; step <= 100; step++) {
            play.step(at(1 + step % 2, 1));
        }
        assertThat(play.putDown().log("moves")).containsExactly("1 [1, 1] [2, 1] 99");
    }

    @ParameterizedTest
    @ValueSource(strings = {"GI", "EN", "AR", "GN"})
    void troopsEnterNeitherWaterNorImpassableGround(String type) {
        var play =
                alone(type + " strength 5 move 99 at [1, 1]", ".~", "^x").move(blue(1), at(2, 1), at(1, 2), at(2, 2));
        assertThat(play.refusals()).containsExactly("barredGround", "barredGround", "barredGround");
    }

    @Test
    void boatsPayOneOnWaterAndUnderBridgesAndNeverLand() {
        var play = alone("BT strength 5 move 3 at [1, 1]", "~Hx~~")
                .move(blue(1), at(1, 2), at(2, 1), at(3, 1), at(4, 1), at(5, 1));
        assertThat(play.refusals()).first().isEqualTo("barredGround");
        assertThat(play.squareOf(blue(1))).isEqualTo(at(4, 1));
    }

    @ParameterizedTest
    @ValueSource(strings = {"AC", "AI"})
    void fliersPayOneAnywhereAndCrossAnyUnit(String type) {
        var play = new Skirmish()
                .map(".w..~^")
                .blue(type + " strength 5 move 5 at [1, 1]", "GI strength 5 move 1 at [2, 1]")
                .red("GI strength 5 move 1 at [4, 1]")
                .forTwo()
                .move(blue(1), at(2, 1), at(3, 1), at(4, 1), at(5, 1), at(6, 1));
        assertThat(play.refusals()).isEmpty();
        assertThat(play.squareOf(blue(1))).isEqualTo(at(6, 1));
    }

    @Test
    void aFlightThatEndsOverAUnitGoesBackToTheLastEmptySquare() {
        var play = new Skirmish()
                .blue("AI strength 5 move 3 at [1, 1]", "GI strength 5 move 1 at [3, 1]")
                .red("GI strength 5 move 1 at [4, 1]")
                .forTwo()
                .move(blue(1), at(2, 1), at(3, 1), at(4, 1));
        assertThat(play.squareOf(blue(1))).isEqualTo(at(2, 1));
        assertThat(play.occupantOf(at(4, 1))).isEqualTo(red(1));
    }

    @Test
    void troopsStopNextToAnEnemyAndMayLeaveNextTurn() {
        var play = new Skirmish()
                .blue("AR strength 5 move 9 at [1, 1]")
                .red("GI strength 5 move 1 at [3, 2]")
                .forTwo()
                .move(blue(1), at(2, 1), at(1, 1));
        assertThat(play.squareOf(blue(1))).isEqualTo(at(2, 1));
        play.skipTo(2, BLUE).move(blue(1), at(3, 2), at(1, 1), at(1, 2));
        assertThat(play.refusals()).last().isEqualTo("squareOccupied");
        assertThat(play.squareOf(blue(1))).isEqualTo(at(1, 2));
    }

    @Test
    void troopsCannotPassThroughFriends() {
        var play = new Skirmish()
                .blue("GI strength 5 move 9 at [1, 1]", "GI strength 5 move 9 at [2, 1]")
                .forTwo();
        assertThat(play.move(blue(1), at(2, 1)).refusals()).containsExactly("squareOccupied");
    }

    @ParameterizedTest
    @CsvSource({"x, 9", "y, 10"})
    void engineersRepairABridgeAndThatEndsTheirMove(String blown, int bridge) {
        var play = alone("EN strength 5 move 9 at [1, 1]", "." + blown)
                .pickUp(blue(1))
                .mend(at(2, 1));
        assertThat(play.terrainAt(at(2, 1))).isEqualTo(bridge);
        assertThat(play.isHalted()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            GI strength 5 move 2 | GI strength 5 move 1 at [9, 9] | nothingToRepair
            EN strength 5 move 1 | GI strength 5 move 1 at [9, 9] | tooFewPoints
            EN strength 5 move 2 | GI strength 5 move 1 at [4, 2] | enemyTooClose
            """)
    void aRepairNeedsEngineersWithAPointLeftAndNoEnemyByTheBridge(String unit, String enemy, String refusal) {
        var play =
                new Skirmish().map("0.x").blue(unit + " at [1, 1]").red(enemy).forTwo();
        play.pickUp(blue(1)).step(at(2, 1)).mend(at(3, 1));
        assertThat(play.refusals()).containsExactly(refusal);
        assertThat(play.terrainAt(at(3, 1))).isEqualTo(41);
    }

    @Test
    void aBridgeWithABoatUnderItCannotBeRepaired() {
        var play = new Skirmish()
                .map(".x")
                .blue("EN strength 5 move 2 at [1, 1]", "BT strength 5 move 2 at [2, 1]")
                .forTwo();
        assertThat(play.pickUp(blue(1)).mend(at(2, 1)).refusals()).containsExactly("squareOccupied");
    }

    @ParameterizedTest
    @CsvSource({"GI, 34, 35", "AI, 34, 35", "AC, 32, 33"})
    void anyUnitButAnAircraftTakesObjectivesInPassing(String type, int city, int fort) {
        var play = alone(type + " strength 5 move 9 at [1, 1]", ".RF..R").move(blue(1), at(2, 1), at(3, 1), at(4, 1));
        assertThat(List.of(play.terrainAt(at(2, 1)), play.terrainAt(at(3, 1)))).containsExactly(city, fort);
    }

    @Test
    void aHelicopterTakesNothingFromAboveAGarrison() {
        var play = new Skirmish()
                .map(".R")
                .blue("AI strength 5 move 9 at [1, 1]")
                .red("GI strength 5 move 1 at [2, 1]")
                .forTwo();
        assertThat(play.move(blue(1), at(2, 1), at(3, 1)).terrainAt(at(2, 1))).isEqualTo(32);
    }
}
