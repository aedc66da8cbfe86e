package org.sandtable.games.wargame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.games.wargame.Play.at;
import static org.sandtable.games.wargame.Play.blue;
import static org.sandtable.model.Side.BLUE;
import static org.sandtable.model.Side.RED;

import org.junit.jupiter.api.Test;

class PlacingTest {
    private static final String GUARD = "GI strength 5 move 1 at [3, 3]";
    private static final String RESERVE = "GI strength 5 move 1 at [3, 3] enters turn 2";

    @Test
    void reservesOfBothSidesAppearAsTheTurnBeginsBlueFirstAndByRowThenColumn() {
        var play = new Skirmish()
                .map("", ".~")
                .setting("first move red")
                .blue(GUARD, RESERVE, "GI strength 5 move 1 at [3, 2] enters turn 2")
                .red("GI strength 5 move 1 at [2, 1] enters turn 2")
                .forTwo();
        assertThat(play.skipTo(1, BLUE).log("arrives")).isEmpty();
        assertThat(play.skipTo(2, RED).log("arrives"))
                .containsExactly("blue 2 [3, 2]", "blue 3 [2, 1]", "red 1 [1, 1]");
    }

    @Test
    void theNearestFreeSquareMayBeAcrossTheMap() {
        var play = new Skirmish()
                .map("~", "", "", ".....................~", "....................~")
                .blue("BT strength 5 move 1 at [1, 1]", "BT strength 5 move 1 at [1, 1] enters turn 2")
                .forTwo();
        assertThat(play.skipTo(2, BLUE).squareOf(blue(2))).isEqualTo(at(21, 5));
    }

    @Test
    void aReserveWithNoFreeSquareWaitsForOne() {
        var play = new Skirmish()
                .map("~")
                .blue("AI strength 5 move 1 at [1, 1]", "BT strength 5 move 1 at [1, 1] enters turn 2")
                .forTwo();
        assertThat(play.skipTo(3, BLUE).log("arrives")).isEmpty();
        assertThat(play.move(blue(1), at(2, 1)).skipTo(4, BLUE).log("arrives")).containsExactly("blue 2 [1, 1]");
    }

    @Test
    void arrivingCapturesNothing() {
        var play = new Skirmish().map("", "", "..R").blue(RESERVE).forTwo().skipTo(2, RED);
        assertThat(play.squareOf(blue(1))).isEqualTo(at(3, 3));
        assertThat(play.terrainAt(at(3, 3))).isEqualTo(32);
    }

    @Test
    void aircraftGoHomeAfterRedsCombatAndHelicoptersStay() {
        var play = new Skirmish()
                .blue(
                        "AC strength 5 move 1 at [1, 1]",
                        "AC strength 5 move 1 at [2, 1]",
                        "AI strength 5 move 1 at [3, 1]")
                .red("AC strength 5 move 1 at [9, 9]")
                .forTwo();
        assertThat(play.skipTo(1, RED).resolve().log("fliesHome"))
                .containsExactly("blue 1 [1, 1] [11, 11]", "blue 2 [2, 1] [10, 10]", "red 1 [9, 9] [11, 1]");
        assertThat(play.skipTo(3, BLUE).log("fliesHome")).hasSize(3);
    }

    @Test
    void aScenarioMayMoveTheBase() {
        var play = new Skirmish()
                .setting("base blue [4, 5]")
                .blue("AC strength 5 move 1 at [1, 1]")
                .forTwo();
        assertThat(play.skipTo(1, RED).squareOf(blue(1))).isEqualTo(at(1, 1));
        assertThat(play.skipTo(2, BLUE).squareOf(blue(1))).isEqualTo(at(4, 5));
    }
}
