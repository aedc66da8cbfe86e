package org.sandtable.system.tests.wargamedisk;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.sandtable.model.Side;

class EndingsTest {
    private static final String RIFLES = "\"Rifles\" GI icon blue_infantry strength 5 move 5 at [20, 2]";
    private static final String GUARD = "\"Guard\" GI icon red_infantry strength 5 move 4 at [21, 2]";
    private static final String OVER = "ENTER MENU";

    @Test
    void aOnePlayerGameIsWonByTakingEveryObjective() throws Exception {
        Player player = Battle.drill()
                .blue("\"Hussars\" AR icon blue_tank strength 12 move 8 at [11, 8]")
                .atMonitorQuestion();
        player.press("R 5 O N SHIFT M UP UP UP UP UP ENTER E");
        assertThat(player.awaitRest("M MOVE").banner()).contains("TURN 2");
        player.press("M RIGHT RIGHT RIGHT RIGHT RIGHT RIGHT");

        assertThat(player.await(OVER).box())
                .contains("DECISIVE VICTORY FOR BLUE", "BLUE HOLDS EVERY OBJECTIVE", "SCORE: BLUE 30, RED 0");
        assertThat(player.press("ENTER SHIFT").keys()).contains("5 PLAY THE GAME");
        assertThat(player.press("5 O N SHIFT").iconAt(17, 3)).isEqualTo("red_city");
    }

    @Test
    void aTwoPlayerGameIsWonByDestroyingTheEnemy() throws Exception {
        Player player = Battle.drill()
                .everyBattleCosts(3, 2)
                .blue(RIFLES)
                .red(GUARD.replace("21, 2", "22, 2").replace("strength 5", "strength 6"))
                .atMonitorQuestion();
        player.press("R 5 T N SPACE SHIFT M RIGHT C RIGHT");
        player.awaitRest("SHOW THE MAP");
        player.press("SPACE SHIFT E C LEFT");

        assertThat(player.await(OVER).box())
                .contains("DECISIVE VICTORY FOR RED", "BLUE HAS NO UNITS LEFT", "SCORE: BLUE 15, RED 25");
        player.press("S");
        player.run(30);
        assertThat(player.screen().pane()).contains("GUARD INFANTRY 1/6");
        assertThat(player.press("SPACE SHIFT").keys()).contains(OVER);
    }

    @Test
    void twoArmiesThatDestroyEachOtherDraw() throws Exception {
        Player player =
                Battle.drill().everyBattleCosts(5, 5).blue(RIFLES).red(GUARD).onePlayer();
        player.press("E C RIGHT");
        assertThat(player.await(OVER).box()).contains("THE GAME IS DRAWN", "BOTH ARMIES ARE DESTROYED");
    }

    @Test
    void theLastTurnEndsTheGameAsTheScenarioSays() throws Exception {
        Player player =
                Battle.drill().setting("last turn 1 winner red").blue(RIFLES).onePlayer();
        player.press("E");
        assertThat(player.await(OVER).box())
                .contains("VICTORY FOR RED", "THE LAST TURN IS OVER")
                .doesNotContain("DECISIVE");
    }

    @Test
    void qOffersToPlayOnToQuitOrToConcede() throws Exception {
        Player player = Battle.drill().blue(RIFLES).onePlayer();
        assertThat(player.press("Q").keys()).contains("Q QUIT", "C CONCEDE");
        assertThat(player.press("SPACE").keys()).contains("M MOVE");
        assertThat(player.press("Q Q SHIFT").keys()).contains("5 PLAY THE GAME");
        assertThat(player.press("5 O N SHIFT Q C").box()).contains("VICTORY FOR RED", "BLUE HAS CONCEDED");
    }

    @Test
    void aPersonWithNoUnitOnTheMapYetCanStillConcede() throws Exception {
        Player player = Battle.drill().blue(RIFLES + " enters turn 99").onePlayer();
        player.press("Q");
        player.await("C CONCEDE");
        assertThat(player.press("C").box()).contains("VICTORY FOR RED", "BLUE HAS CONCEDED");
    }

    @Test
    void thePersonMayPlayRedWhileTheComputerMovesFirst() throws Exception {
        Player player = Battle.drill()
                .setting("player red")
                .everyBattleCosts(1, 0)
                .blue(RIFLES)
                .red(GUARD)
                .withComputerAs(Side.BLUE);
        assertThat(player.await("RIFLES AGAINST GUARD").banner()).startsWith("BLUE");
        assertThat(player.awaitRest("M MOVE").box()).contains("RED: RED ARMY", "GUARD GI STRENGTH 4");
    }

    @Test
    void theComputerPlaysBothSidesToTheEndUnlessQStopsIt() throws Exception {
        Battle battle = Battle.drill().everyBattleCosts(2, 0).blue(RIFLES).red(GUARD);
        assertThat(battle.withComputerAs(Side.BLUE, Side.RED).await(OVER).box())
                .contains("DECISIVE VICTORY FOR BLUE", "TURN 3");

        Player watcher = battle.withComputerAs(Side.BLUE, Side.RED);
        watcher.press("Q");
        watcher.await("QUIT TO THE MENU");
        assertThat(watcher.press("Q SHIFT").keys()).contains("5 PLAY THE GAME");
    }
}
