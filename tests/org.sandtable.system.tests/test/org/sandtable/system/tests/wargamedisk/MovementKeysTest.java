package org.sandtable.system.tests.wargamedisk;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sandtable.model.Side;
import org.sandtable.model.view.Combatant;

class MovementKeysTest {
    private static final String RIFLES = "\"Rifles\" GI icon blue_infantry strength 10 move 5 at [20, 2]";
    private static final String SAPPERS = "\"Sappers\" EN icon blue_engineers strength 6 move 6 at [11, 7]";
    private static final String GUNS = "\"Guns\" GN icon blue_artillery strength 8 move 4 at [11, 9]";

    @ParameterizedTest
    @CsvSource({"UP,20,1", "DOWN,20,3", "LEFT,19,2", "RIGHT,21,2", "I,19,1", "O,21,1", "K,19,3", "L,21,3"})
    void eachDirectionKeyTakesOneStepAndPaysForIt(String key, int column, int row) throws Exception {
        Player player = Battle.drill().blue(RIFLES).onePlayer();
        Screen screen = player.press("M " + key);
        assertThat(screen.iconAt(column, row)).isEqualTo("blue_infantry");
        assertThat(screen.isMarked(column, row)).isTrue();
        assertThat(screen.iconAt(20, 2)).isEqualTo("open_ground");
        assertThat(screen.subject()).isEqualTo("RIFLES GI STRENGTH 10 MOVE 3 RANGE 1");
    }

    @Test
    void aUnitSkippedWithNComesRoundAgainButOneLeftWithEnterDoesNot() throws Exception {
        Player player = Battle.drill().blue(RIFLES, SAPPERS, GUNS).onePlayer();
        assertThat(player.press("N").subject()).startsWith("SAPPERS");
        assertThat(player.press("ENTER").subject()).startsWith("GUNS");
        assertThat(player.press("N").subject()).startsWith("RIFLES");
        assertThat(player.press("N").subject()).startsWith("GUNS");
    }

    @Test
    void enterEndsAMoveAndTheLastMoveOrEEndsThePhase() throws Exception {
        Battle battle = Battle.drill().blue(RIFLES, GUNS);
        Player player = battle.onePlayer();
        assertThat(player.press("M UP ENTER").box()).contains("MOVEMENT", "GUNS", "M MOVE");
        assertThat(player.press("M UP ENTER").box()).contains("COMBAT", "C COMBAT");
        assertThat(battle.onePlayer().press("E").banner()).contains("COMBAT");
    }

    @Test
    void aRefusedStepIsExplainedAndCostsNothing() throws Exception {
        Player player = Battle.drill()
                .blue("\"Rifles\" GI icon blue_infantry strength 10 move 1 at [1, 7]", GUNS.replace("11, 9", "2, 7"))
                .onePlayer();
        assertThat(player.press("UP").notice()).contains("PRESS M FIRST");
        assertThat(player.press("M LEFT").notice()).contains("OFF THE MAP");
        assertThat(player.press("UP").notice()).contains("CANNOT ENTER");
        assertThat(player.press("RIGHT").notice()).contains("IN THE WAY");
        assertThat(player.press("DOWN").notice()).contains("NOT ENOUGH MOVEMENT");
        assertThat(player.press("Z").notice()).contains("DOES NOTHING");
        assertThat(player.screen().subject()).contains("MOVE 1");
    }

    @Test
    void aHiddenEnemyAppearsAndStopsTheUnitThatComesNextToIt() throws Exception {
        Player player = Battle.drill()
                .blue(RIFLES, GUNS)
                .red("\"Guard\" GI icon red_infantry strength 9 move 0 at [22, 2]")
                .onePlayer();
        assertThat(player.screen().iconAt(22, 2)).isEqualTo("open_ground");
        Screen screen = player.press("M RIGHT");
        assertThat(screen.iconAt(22, 2)).isEqualTo("red_infantry");
        assertThat(screen.box()).contains("RIFLES: STOPPED NEXT TO THE ENEMY", "GUNS GN");
    }

    @Test
    void tLiftsTheCounterOffTheUnitsSquareOrANeighbour() throws Exception {
        Player player =
                Battle.drill().blue(SAPPERS, GUNS.replace("11, 9", "11, 6")).onePlayer();
        assertThat(player.press("T SPACE").iconAt(11, 7)).isEqualTo("south_ramp");
        assertThat(player.press("SPACE").iconAt(11, 7)).isEqualTo("blue_engineers");

        Screen lifted = player.press("T UP");
        assertThat(lifted.iconAt(11, 6)).isEqualTo("stone_bridge");
        assertThat(lifted.notice()).isEqualTo("STONE BRIDGE: MOVE COST 1, COMBAT -2");
        assertThat(player.press("SPACE").iconAt(11, 6)).isEqualTo("blue_artillery");
    }

    @Test
    void engineersRepairABridgeOnYButNotOnN() throws Exception {
        Player player = Battle.drill().blue(SAPPERS, GUNS).onePlayer();
        player.press("E C UP UP UP");
        assertThat(player.await("THE BRIDGE IS DESTROYED").iconAt(11, 6)).isEqualTo("blown_stone_bridge");
        player.awaitRest("M MOVE");

        assertThat(player.press("M UP").box()).contains("REPAIR THE BRIDGE?", "Y YES N NO");
        assertThat(player.press("N").iconAt(11, 6)).isEqualTo("blown_stone_bridge");
        assertThat(player.press("UP Y").iconAt(11, 6)).isEqualTo("stone_bridge");
        assertThat(player.await("GUNS GN").notice()).contains("BLUE REPAIRS THE BRIDGE");
    }

    @Test
    void aCaptureChangesTheCityAndSounds() throws Exception {
        Player player = Battle.drill().blue(RIFLES.replace("20, 2", "16, 3")).onePlayer();
        player.press("M");
        assertThat(player.hearsSoundWithin(10)).isFalse();
        assertThat(player.press("RIGHT").notice()).isEqualTo("BLUE CAPTURES THE OBJECTIVE AT 17,3.");
        assertThat(player.hearsSoundWithin(10)).isTrue();
        assertThat(player.press("RIGHT").iconAt(17, 3)).isEqualTo("blue_city");
    }

    @Test
    void aReserveAppearsAsItsTurnBegins() throws Exception {
        Player player = Battle.drill().blue(RIFLES, GUNS + " enters turn 2").onePlayer();
        assertThat(player.screen().iconAt(11, 9)).isEqualTo("road_ns");
        player.press("E");
        Screen screen = player.await("GUNS: ARRIVING");
        assertThat(screen.banner()).contains("TURN 2");
        assertThat(screen.iconAt(11, 9)).isEqualTo("blue_artillery");
    }

    @Test
    void anAircraftFliesOverUnitsAndGoesHomeAfterRedsTurn() throws Exception {
        Player player = Battle.drill()
                .blue("\"Jets\" AC icon blue_tank strength 9 move 20 at [19, 2]", RIFLES)
                .onePlayer();
        assertThat(player.press("M RIGHT").iconAt(20, 2)).isEqualTo("blue_tank");
        assertThat(player.press("RIGHT ENTER").iconAt(20, 2)).isEqualTo("blue_infantry");
        player.press("E E");
        Screen screen = player.await("JETS: BACK AT BASE");
        assertThat(screen.iconAt(11, 11)).isEqualTo("blue_tank");
        assertThat(screen.iconAt(21, 2)).isEqualTo("open_ground");
    }

    @Test
    void sShowsStrengthScoreAndTurnWithTheSheetInPages() throws Exception {
        Battle battle = Battle.shipped("attack-on-moscow");
        Player player = battle.onePlayer();
        var map = player.screen().map();
        int strength = battle.scenario().units(Side.BLUE).stream()
                .mapToInt(Combatant::strength)
                .sum();

        player.press("S");
        player.run(40);
        assertThat(player.screen().box()).contains("BLUE STRENGTH " + strength, "SCORE: BLUE 0, RED 10", "TURN 1");
        assertThat(player.screen().pane()).contains("PAGE 1 OF 2").hasLineCount(2 + 13);
        player.press("DOWN");
        player.run(40);
        assertThat(player.screen().pane()).contains("PAGE 2 OF 2").hasLineCount(2 + 18 - 13);
        assertThat(player.press("SPACE SHIFT").map()).isEqualTo(map);
    }

    @Test
    void shift7ShowsRedsSheetOnlyInTheOnePlayerGame() throws Exception {
        Battle battle = Battle.drill().red("\"Guard\" GI icon red_infantry strength 9 move 3 at [22, 2]");
        Player player = battle.onePlayer();
        player.press("S SHIFT-7");
        player.run(30);
        assertThat(player.screen().pane()).contains("RED: RED ARMY", "GUARD INFANTRY 9/9 3 1 22,2");
        assertThat(battle.twoPlayers().press("S SHIFT-7 SHIFT").keys()).contains("M MOVE");
    }
}
