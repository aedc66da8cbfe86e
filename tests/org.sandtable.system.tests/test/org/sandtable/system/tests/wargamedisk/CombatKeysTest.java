package org.sandtable.system.tests.wargamedisk;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CombatKeysTest {
    private static final String RIFLES = "\"Rifles\" GI icon blue_infantry strength 10 move 5 at [20, 2]";
    private static final String GUNS = "\"Guns\" GN icon blue_artillery strength 8 move 4 at [19, 1]";
    private static final String GUARD = "\"Guard\" GI icon red_infantry strength 9 move 0 at [21, 2]";
    private static final String ROVER = "\"Rover\" AR icon red_tank strength 9 move 4 at [2, 1] aggression 2";

    @Test
    void twoUnitsAimedAtOneEnemyFightOneBattleWithHighlightsExplosionsAndLosses() throws Exception {
        Player player = Battle.drill()
                .everyBattleCosts(3, 1)
                .blue(RIFLES, GUNS)
                .red(GUARD)
                .onePlayer();
        assertThat(player.press("E C RIGHT").box()).contains("RIFLES: TARGET CHOSEN", "GUNS GN");
        assertThat(player.press("C RIGHT L").notice()).startsWith("GUARD GI STRENGTH 9");

        Screen screen = player.press("ENTER");
        assertThat(screen.subject()).isEqualTo("2 UNITS AGAINST GUARD: 18 TO 9");
        assertThat(screen.isMarked(20, 2) && screen.isMarked(19, 1) && screen.isMarked(21, 2))
                .isTrue();
        player.await("an explosion", next -> next.iconAt(21, 2).equals("explosion"));
        assertThat(player.hearsSoundWithin(10)).isTrue();
        player.await("RED LOSES 3");
        assertThat(player.screen().notice()).matches("ODDS 2:1, DIE [1-6] BLUE LOSES 1 RED LOSES 3");
        assertThat(player.awaitRest("M MOVE").isMarked(21, 2)).isFalse();
    }

    @Test
    void aDestroyedUnitIsNamedAndLeavesTheMap() throws Exception {
        Player player = Battle.drill()
                .everyBattleCosts(9, 0)
                .blue(RIFLES)
                .red(GUARD, ROVER)
                .onePlayer();
        player.press("E C RIGHT");
        player.await("GUARD: DESTROYED");
        assertThat(player.awaitRest("M MOVE").iconAt(21, 2)).isEqualTo("open_ground");
    }

    @Test
    void aRefusedTargetIsExplainedAndAnotherCanBeChosen() throws Exception {
        Player player = Battle.drill().blue(RIFLES, GUNS).red(GUARD).onePlayer();
        assertThat(player.press("E RIGHT").notice()).contains("PRESS C FIRST");
        assertThat(player.press("C DOWN").notice()).contains("NO ENEMY");
        assertThat(player.press("I").notice()).contains("YOUR OWN");
        assertThat(player.press("RIGHT").notice()).contains("TARGET CHOSEN");
    }

    @Test
    void nGoesOnToTheNextUnitEvenWhileAimingAndEEndsThePhase() throws Exception {
        Player player = Battle.drill().blue(RIFLES, GUNS).red(GUARD).onePlayer();
        assertThat(player.press("E N").subject()).startsWith("GUNS");
        assertThat(player.press("C DOWN").isMarked(19, 2)).isTrue();
        Screen screen = player.press("N");
        assertThat(screen.subject()).startsWith("RIFLES");
        assertThat(screen.isMarked(19, 2)).isFalse();
        assertThat(player.press("E").banner()).startsWith("RED");
    }

    @Test
    void gunsAtTheLimitOfTheirRangeObstructTheGround() throws Exception {
        Player player = Battle.drill().blue(GUNS).onePlayer();
        player.press("E C RIGHT RIGHT RIGHT");
        assertThat(player.await("OBSTRUCTED").iconAt(22, 1)).isEqualTo("obstruction");
    }

    @Test
    void replacementsAreAnnouncedAndRestoreStrength() throws Exception {
        Player player = Battle.drill()
                .everyBattleCosts(0, 4)
                .setting("replacements from turn 2 chance 1 in 1 gain 2")
                .blue(RIFLES)
                .red(GUARD)
                .onePlayer();
        player.press("E C RIGHT");
        assertThat(player.awaitRest("M MOVE").subject()).contains("STRENGTH 6");
        player.press("E E");
        player.await("REPLACEMENTS ARRIVING FOR BLUE");
        assertThat(player.awaitRest("M MOVE").subject()).contains("STRENGTH 8");
    }

    @Test
    void shift3ShowsTheEnemyFromItsNextMoveAndShift1HidesItAgain() throws Exception {
        Player player = Battle.drill()
                .blue(GUNS)
                .red(GUARD.replace("21, 2", "2, 10"), ROVER)
                .onePlayer();
        Screen screen = player.press("E SHIFT-3");
        assertThat(screen.keys()).contains("SHIFT-1 HIDE ENEMY");
        assertThat(screen.iconAt(2, 10)).isEqualTo("open_ground");

        player.press("E");
        assertThat(player.await("ROVER AR").banner()).contains("RED", "MOVEMENT");
        assertThat(player.awaitRest("M MOVE").iconAt(2, 10)).isEqualTo("red_infantry");

        player.press("E SHIFT-1 E");
        assertThat(player.awaitRest("M MOVE").iconAt(2, 10)).isEqualTo("open_ground");
    }

    @Test
    void twoPlayersSeeOnlyTheBacksOfEachOthersCountersAndNoMapBetweenTurns() throws Exception {
        Player player = Battle.drill().blue(GUNS).red(ROVER).twoPlayers();
        assertThat(player.screen().map()).contains("blue_artillery", "red_flip").doesNotContain("red_tank");
        assertThat(player.press("E SHIFT-3").notice()).contains("ONLY IN THE ONE-PLAYER GAME");

        Screen between = player.press("E SHIFT");
        assertThat(between.pane()).contains("RED: RED ARMY TO PLAY");
        assertThat(between.map()).containsOnly(Screen.NO_ICON);

        Screen reds = player.press("SPACE SHIFT");
        assertThat(reds.banner()).startsWith("RED");
        assertThat(reds.map()).contains("red_tank", "blue_flip").doesNotContain("blue_artillery");
    }
}
