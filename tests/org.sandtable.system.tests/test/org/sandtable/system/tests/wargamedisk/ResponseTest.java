package org.sandtable.system.tests.wargamedisk;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.sandtable.machine.Key;

/** Each key's answer is due on the screen within a tenth of a second. */
class ResponseTest {
    private static final double LIMIT_SECONDS = 0.1;

    private Player player;

    @Test
    void keysInPlayAreAnsweredInTime() throws Exception {
        player = Battle.shipped("invasion-north").onePlayer();
        String first = player.screen().subject();
        answers(
                "N",
                screen -> !screen.subject().equals(first) && screen.subject().matches("[^~]* RANGE \\d"));
        answers("Z", says("NOTHING NOW."));
        answers("T", says("UNDER THIS UNIT"));
        answers("SPACE", says("MOVE COST"));
        answers("SPACE", says("Q QUIT"));
        answers("M", says("STOP HERE"));
        answers("DOWN", says("COMBAT"));
        answers("ENTER", says("M MOVE"));
        answers("S", says("BLUE STRENGTH"));
        answers("SHIFT-7", says("RED STRENGTH"));
        answers("SPACE", screen -> !screen.box().contains("SCORE"));
        answers("G", says("DO NOT SAVE"));
        answers("BREAK", says("M MOVE"));
        answers("Q", says("CONCEDE"));
        answers("SPACE", says("M MOVE"));
        answers("E", screen -> screen.banner().contains("COMBAT"));
        answers("SHIFT-3", says("WILL BE SHOWN"));
        answers("C", says("MOVE THE SIGHTS"));
        answers("N", says("C COMBAT"));
        answers("JOY-FIRE", says("MOVE THE SIGHTS"));
        answers("JOY-DOWN", screen -> !screen.notice().contains("MOVE THE SIGHTS"));
        answers("N", says("C COMBAT"));
        answers("E", screen -> screen.banner().startsWith("RED"));
    }

    @Test
    void keysInTheMenusAreAnsweredInTime() throws Exception {
        player = Battle.shipped("invasion-north").atMonitorQuestion();
        answers("R", screen -> !screen.pane().contains("MONITOR"));
        answers("B", screen -> !screen.box().contains("5 PLAY"));
        answers("BREAK", screen -> !screen.box().contains("READ ON"));
        answers("5", says("T TWO"));
        answers("T", screen -> !screen.box().contains("HOW MANY"));
        answers("N", screen -> !screen.box().contains("NEW GAME"));
        answers("SPACE", screen -> !screen.pane().contains("TO PLAY"));
    }

    @Test
    void aKeyHurriesABattleOnInTime() throws Exception {
        player = Battle.drill()
                .everyBattleCosts(1, 1)
                .blue("\"Rifles\" GI icon blue_infantry strength 10 move 5 at [20, 2]")
                .red("\"Guard\" GI icon red_infantry strength 9 move 0 at [21, 2]")
                .onePlayer();
        player.press("E C");
        answers("RIGHT", screen -> !screen.notice().contains("SIGHTS"));
        answers("SPACE", says("ODDS"));
        answers("SPACE", screen -> !screen.box().contains("ODDS"));
    }

    private static Predicate<Screen> says(String text) {
        return screen -> screen.box().contains(text);
    }

    private void answers(String key, Predicate<Screen> answer) {
        player.press("SHIFT");
        player.run(30);
        assertThat(answer).as("the screen before %s", key).rejects(player.screen());
        double start = player.computer().seconds();
        player.computer().keyboard().type(new Key(key));
        while (!answer.test(player.screen()) && player.computer().seconds() < start + 1) {
            player.run(1);
        }
        assertThat(player.computer().seconds() - start)
                .as("seconds after %s", key)
                .isLessThan(LIMIT_SECONDS);
    }
}
