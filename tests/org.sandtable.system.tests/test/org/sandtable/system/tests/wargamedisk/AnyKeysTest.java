package org.sandtable.system.tests.wargamedisk;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;

class AnyKeysTest {
    @Property(tries = 3, seed = "1987", shrinking = ShrinkingMode.OFF)
    void whateverIsPressedTheBoxSaysWhoseTurnItIsAndWhichKeysWork(@ForAll("keys") List<String> keys) throws Exception {
        Player player = Battle.shipped("invasion-north").onePlayer();
        for (String key : keys) {
            player.press(key);
            Screen screen = player.await(
                    "a whole box",
                    next -> !next.box().contains("~") && !next.keys().isEmpty());
            assertThat(screen.banner()).matches("(BLUE: FRENCH|RED: SOVIETS) (MOVEMENT|COMBAT) TURN \\d+");
        }
    }

    /** All but Q, which may leave the game. */
    @Provide
    Arbitrary<List<String>> keys() {
        String names = "M M C C N E T S G Y Z I O K L UP UP DOWN LEFT RIGHT ENTER BREAK SHIFT-1 SHIFT-3 SHIFT-7"
                + " JOY-FIRE JOY-UP";
        return Arbitraries.of(names.split(" ")).list().ofSize(80);
    }
}
