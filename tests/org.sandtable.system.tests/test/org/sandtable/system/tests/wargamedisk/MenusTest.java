package org.sandtable.system.tests.wargamedisk;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sandtable.machine.coco.Monitor;
import org.sandtable.model.view.Bitmap;

class MenusTest {
    @Test
    void theManualsKeysLeadFromTheMonitorQuestionToANewGame() throws Exception {
        Player player = Battle.shipped("invasion-north").atMonitorQuestion();
        assertThat(player.screen().pane()).contains("INVASION NORTH", "R RGB", "C COMPOSITE");
        assertThat(player.press("R SHIFT").keys()).contains("5 PLAY THE GAME", "B READ THE BRIEFING");
        assertThat(player.press("5").keys()).contains("O ONE", "T TWO");

        Screen battlefield = player.press("T SHIFT");
        assertThat(battlefield.keys()).contains("N NEW GAME", "S SAVED GAME");
        assertThat(battlefield.iconAt(11, 11)).isEqualTo("blue_fort");

        assertThat(player.press("N SHIFT").pane()).contains("TO PLAY", "RED, PLEASE LOOK AWAY");
        assertThat(player.press("SPACE SHIFT").banner()).contains("BLUE", "MOVEMENT", "TURN 1");
    }

    /** Classic fires at any odds, and general does not. */
    private static Battle hopelessOdds() {
        return Battle.drill()
                .blue("\"Rifles\" GI icon blue_infantry strength 20 move 6 at [3, 1]")
                .red("\"Guard\" GI icon red_infantry strength 6 move 0 at [4, 1]");
    }

    private static boolean isAttacked(Player player) {
        player.press("N SHIFT E SHIFT E");
        return player.await(
                        "a battle or the next turn", screen -> screen.box().matches("(?s).*(TURN 2|GUARD AGAINST).*"))
                .box()
                .contains("GUARD AGAINST");
    }

    @ParameterizedTest
    @CsvSource({
        "classic, SHIFT,               CLASSIC, true",
        "classic, G,                   GENERAL, false",
        "classic, G C,                 CLASSIC, true",
        "classic, JOY-RIGHT,           GENERAL, false",
        "classic, Z G,                 GENERAL, false",
        "classic, G BREAK 5 O SHIFT,   GENERAL, false",
        "general, SHIFT,               GENERAL, false",
        "general, C,                   CLASSIC, true"
    })
    void thePlayerPicksAnOpponentAndTheScenariosOwnIsTheDefault(
            String preset, String keys, String shown, boolean attacks) throws Exception {
        Player player = hopelessOdds().setting("opponent " + preset).atMonitorQuestion();
        assertThat(player.press("R 5 O SHIFT").keys()).contains("C AGAINST CLASSIC", "G AGAINST GENERAL");
        assertThat(player.press(keys).subject()).endsWith("AGAINST " + shown);
        assertThat(isAttacked(player)).isEqualTo(attacks);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hothead", "general"})
    void aScenariosOwnOpponentHasTheDiskToItselfWhateverItsName(String name) throws Exception {
        Player player = hopelessOdds()
                .setting("opponent " + name)
                .file("own.orders", "opponent " + name + """

                        import wargame.squares
                        import wargame.view
                        fun move(number: byte, ref route: Route) {}
                        fun aim(number: byte): Square { return enemies[1].at }
                        """)
                .atMonitorQuestion();
        assertThat(player.press("R 5 O SHIFT").box()).doesNotContain("AGAINST");
        assertThat(player.press("G").notice()).contains("DOES NOTHING");
        assertThat(isAttacked(player)).isTrue();
    }

    @Test
    void twoPlayersAreOfferedNoOpponent() throws Exception {
        assertThat(Battle.drill().atMonitorQuestion().press("R 5 T SHIFT").box())
                .contains("TWO-PLAYER")
                .doesNotContain("AGAINST");
    }

    @Test
    void theMenuShowsTheSplashPicturePixelForPixel() throws Exception {
        Battle battle = Battle.shipped("attack-on-moscow");
        Bitmap splash = battle.scenario().splash().orElseThrow();
        Screen menu = battle.atMonitorQuestion().press("R SHIFT");
        assertThat(menu.showsPicture(splash, 4, battle.scenario())).isTrue();
    }

    @Test
    void theBriefingIsShownWholeOverItsPages() throws Exception {
        Battle battle = Battle.shipped("invasion-north");
        Player player = battle.atMonitorQuestion();
        String first = player.press("R B SHIFT").pane();
        assertThat(player.screen().keys()).contains("READ ON");
        String second = player.press("SPACE SHIFT").pane();

        assertThat(first + " " + second)
                .isEqualToNormalizingWhitespace(battle.scenario().briefing().toUpperCase(Locale.ROOT));
        assertThat(player.press("SPACE SHIFT").keys()).contains("5 PLAY THE GAME");
    }

    @Test
    void theKeysOfTheDesignModulesSayWhereThoseAre() throws Exception {
        Player player = Battle.drill().atMonitorQuestion();
        assertThat(player.press("R 3").notice()).contains("WORKBENCH");
        assertThat(player.press("Z").notice()).contains("DOES NOTHING");
    }

    @Test
    void answeringCompositeKeepsTheColoursCloseAndDistinctOnATelevision() throws Exception {
        Battle battle = Battle.drill();
        Player player = battle.atMonitorQuestion();
        Screen onRgb = battle.atMonitorQuestion().press("R 5 O SHIFT");
        player.computer().setMonitor(Monitor.COMPOSITE);
        Screen onTelevision = player.press("C 5 O SHIFT");

        var pairs = new HashSet<List<Integer>>();
        for (int i = 0; i < 320 * 200; i++) {
            pairs.add(List.of(onRgb.rgb(i % 320, i / 320), onTelevision.rgb(i % 320, i / 320)));
        }
        assertThat(pairs).hasSizeGreaterThan(10).allSatisfy(pair -> {
            for (int shift = 0; shift < 24; shift += 8) {
                assertThat(Math.abs((pair.get(0) >> shift & 0xFF) - (pair.get(1) >> shift & 0xFF)))
                        .isLessThan(110);
            }
        });
        // Two of the machine's composite colours are both white.
        assertThat(pairs.stream().map(pair -> pair.get(1)).distinct()).hasSizeGreaterThanOrEqualTo(pairs.size() - 1);
    }

    @Test
    void theJoystickAloneStartsAGameMovesAndFires() throws Exception {
        Player player = Battle.drill()
                .blue(
                        "\"Rifles\" GI icon blue_infantry strength 10 move 6 at [3, 1]",
                        "\"Scouts\" GI icon blue_infantry strength 10 move 6 at [18, 1]")
                .red("\"Guard\" GI icon red_infantry strength 9 move 0 at [20, 2]")
                .atMonitorQuestion();
        assertThat(player.press("JOY-FIRE JOY-FIRE JOY-FIRE JOY-FIRE SHIFT").subject())
                .startsWith("RIFLES");
        assertThat(player.press("JOY-RIGHT").subject()).startsWith("SCOUTS");
        assertThat(player.press("JOY-FIRE JOY-DOWN").iconAt(18, 2)).isEqualTo("blue_infantry");
        assertThat(player.press("JOY-RIGHT JOY-FIRE2").banner()).contains("COMBAT");
        player.press("JOY-FIRE JOY-RIGHT");
        player.await("SCOUTS AGAINST GUARD");
    }

    @Test
    void withoutASeedTheTimingOfKeysMakesGamesDiffer() throws Exception {
        Battle battle = Battle.drill()
                .blue("\"Rifles\" GI icon blue_infantry strength 10 move 6 at [3, 1]")
                .red("\"Guard\" GI icon red_infantry strength 9 move 0 at [4, 1]");
        var results = new HashSet<String>();
        for (int delay = 0; delay < 5; delay++) {
            Player player = battle.exported();
            player.run(delay);
            player.press("R 5 O N SHIFT E C RIGHT");
            results.add(player.await("DIE").notice());
        }
        assertThat(results).hasSizeGreaterThan(1);
    }
}
