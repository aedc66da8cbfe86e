package org.sandtable.games.wargame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.games.wargame.Play.at;
import static org.sandtable.games.wargame.Play.blue;
import static org.sandtable.games.wargame.Play.red;
import static org.sandtable.model.Side.BLUE;
import static org.sandtable.model.Side.RED;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EndingTest {
    private static final String WALKER = "GI strength 3 move 9 at [1, 1]";
    private static final String NEIGHBOUR = "GI strength 2 move 9 at [2, 1]";

    @Test
    void blueWinsTheMomentItHoldsEveryObjective() {
        var play = new Skirmish()
                .map(".RF.B")
                .blue(WALKER)
                .forTwo()
                .pickUp(blue(1))
                .step(at(2, 1));
        assertThat(play.isHalted()).isFalse();
        assertThat(play.step(at(3, 1)).isHalted()).isTrue();
        assertThat(play.putDown().log("gameEnds")).containsExactly("blueWins allObjectives 30 0");
    }

    @ParameterizedTest
    @CsvSource({"'', 0", "objectives win for both, 1", "objectives win for red, 1"})
    void redWinsByObjectivesOnlyIfTheScenarioSaysSo(String setting, int endings) {
        var play =
                new Skirmish().setting(setting).map(".BR").red(WALKER).forTwo().skipTo(1, RED);
        assertThat(play.move(red(1), at(2, 1)).log("gameEnds"))
                .hasSize(endings)
                .allMatch("redWins allObjectives 0 20"::equals);
    }

    @ParameterizedTest
    @CsvSource({"5, 1, blueWins elimination 2 1", "1, 5, redWins elimination 1 3", "5, 5, draw elimination 2 3"})
    void aSideWithNoUnitsLosesAndScoresCountOnlyTheStrengthDestroyed(
            int defenderLoss, int attackerLoss, String ending) {
        var play = new Skirmish()
                .everyBattleCosts(defenderLoss, attackerLoss)
                .blue(WALKER)
                .red(NEIGHBOUR)
                .forTwo();
        assertThat(play.toCombat().aim(blue(1), at(2, 1)).resolve().log("gameEnds"))
                .containsExactly(ending);
    }

    @Test
    void aSideWithAUnitStillToArriveFightsOn() {
        var play = new Skirmish()
                .everyBattleCosts(5, 0)
                .blue(WALKER)
                .red(NEIGHBOUR, "GI strength 2 move 9 at [9, 9] enters turn 3")
                .forTwo();
        play.toCombat().aim(blue(1), at(2, 1)).skipTo(3, RED);
        assertThat(play.strengthOf(red(1))).isZero();
        assertThat(play.log("gameEnds")).isEmpty();
        assertThat(play.log("arrives")).containsExactly("red 2 [9, 9]");
    }

    @Test
    void eitherSideMayConcede() {
        var play = new Skirmish().blue(WALKER).forTwo();
        assertThat(play.concede(BLUE).log("gameEnds")).containsExactly("redWins concession 0 0");
        assertThat(play.start(1, true).concede(RED).log("gameEnds")).containsExactly("blueWins concession 0 0");
    }

    @ParameterizedTest
    @CsvSource({"last turn 300, draw", "last turn 300 winner red, redWins", "last turn 300 winner blue, blueWins"})
    void aLastTurnEndsTheGameOnceBothSidesHavePlayedIt(String setting, String outcome) {
        var play = new Skirmish().setting(setting).blue(WALKER).forTwo();
        assertThat(play.skipTo(300, RED).toCombat().log("gameEnds")).isEmpty();
        assertThat(play.skipTo(301, BLUE).log("gameEnds", "outcome", "reason")).containsExactly(outcome + " timeUp");
        assertThat(play.turn()).isEqualTo(300);
    }

    @Test
    void theScenarioSaysWhoMovesFirst() {
        var play =
                new Skirmish().setting("first move red").blue(WALKER).forTwo().skipTo(2, RED);
        assertThat(play.log("turnBegins")).containsExactly("1 red", "1 blue", "2 red");
    }

    @Test
    void theScenarioSaysWhichSideThePersonPlays() {
        var play = new Skirmish()
                .setting("player red")
                .blue(WALKER)
                .red("AC strength 2 move 9 at [2, 1]")
                .forOne();
        assertThat(play.toCombat().aim(blue(1), at(2, 1)).resolve().log("battle"))
                .hasSize(1);
    }
}
