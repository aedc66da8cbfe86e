package org.sandtable.system.tests.wargamedisk;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class IllegalOrdersTest {
    @Test
    void aUnitThatIsGivenAnIllegalMoveAndTargetPassesAndPlayGoesOn() throws Exception {
        Player player = Battle.drill()
                .red("\"Guns\" GN icon red_artillery strength 9 move 4 at [2, 11]")
                .file("wild.orders", """
                        opponent wild
                        import wargame.squares
                        import wargame.view
                        fun move(number: byte, ref route: Route) {
                            route.steps = 255
                            route.squares[0] = squareAt(22, 1)
                        }
                        fun aim(number: byte): Square { return 255 }
                        """)
                .setting("opponent wild")
                .exported();
        player.press("R 5 O N SHIFT E E");
        Screen next = player.await("the next turn", screen -> screen.banner().contains("TURN 2"));
        assertThat(next.iconAt(2, 11)).isEqualTo("red_artillery");
        assertThat(player.awaitRest("M MOVE").subject()).contains("STRENGTH 9");
    }
}
