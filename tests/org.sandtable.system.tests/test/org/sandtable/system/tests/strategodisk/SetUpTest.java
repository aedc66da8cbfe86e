package org.sandtable.system.tests.strategodisk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.system.tests.strategodisk.Monitor.YELLOW;
import static org.sandtable.system.tests.strategodisk.Player.at;

import org.junit.jupiter.api.Test;
import org.sandtable.machine.Key;

/** From the empty field to the first move. */
class SetUpTest {
    private static final String BACKS = "? ? ? ? ? ? ? ? ? ?";

    @Test
    void theEnemySetsUpFaceDownAndThenTheWindowHasTheManualsArmy() throws Exception {
        Player player = Games.stratego().taps("ENTER");
        player.awaitsBanner("WELLINGTON IS SETTING UP");

        Monitor screen = player.types().sees();

        assertThat(screen.board()).startsWith(BACKS, BACKS, BACKS, BACKS, ". . . . . . . . . .");
        assertThat(screen.window().get(0)).isEqualTo("VALUE 10 9 8 7 6 5 4 3 2 1 B F");
        assertThat(screen.unitsInWindow(21)).containsExactly("10 9 8 7 6 5 4 3 2 1 B F".split(" "));
        assertThat(screen.window().get(3)).isEqualTo("LEFT 1 1 2 3 4 4 4 5 8 1 6 1");
        assertThat(screen.chosenRank()).contains("10");
        assertThat(screen.panel()).startsWith("NAPOLEON SETS UP MARSHAL").contains("FCTN-6", "FCTN-8");
    }

    @Test
    void theMagentaCursorWrapsRoundTheWindow() throws Exception {
        Player player = Games.skirmish().leavesTitle();

        assertThat(player.types("S").sees().chosenRank()).contains("F");
        assertThat(player.types("D", "D", "D", "D").sees().chosenRank()).contains("3");
        assertThat(player.sees().panel()).contains("SAPPER");
    }

    @Test
    void theYellowCursorKeepsToTheSetUpRowsAndGoesOnceTheUnitIsPlaced() throws Exception {
        Player player = Games.skirmish().leavesTitle().types("ENTER", "E", "S", "X", "X", "D");
        assertThat(player.sees().framed(YELLOW)).contains(at(2, 6));

        Monitor screen = player.types("ENTER").sees();

        assertThat(screen.unitOn(at(2, 6))).isEqualTo("10");
        assertThat(screen.framed(YELLOW)).isEmpty();
        assertThat(screen.window().get(3)).isEqualTo("LEFT 0 1 1 2 2 1 1 1");
    }

    @Test
    void aRankThatIsUsedUpPlacesNothingButStillRemoves() throws Exception {
        Player player = Games.skirmish().leavesTitle().types("ENTER", "ENTER", "ENTER", "D", "ENTER");
        assertThat(player.sees().panel()).endsWith("NONE OF THAT RANK IS LEFT");
        assertThat(player.sees().board()).contains("10 . . . . .");

        Monitor screen = player.types("ENTER", "S", "ENTER").sees();

        assertThat(screen.unitOn(at(1, 5))).isEqualTo(".");
        assertThat(screen.window().get(3)).isEqualTo("LEFT 1 1 1 2 2 1 1 1");
        assertThat(screen.panel()).doesNotContain("NONE OF");
    }

    @Test
    void fctn9LeavesTheFieldAsItWas() throws Exception {
        Monitor screen = Games.skirmish().leavesTitle().types("ENTER", "FCTN-9").sees();

        assertThat(screen.framed(YELLOW)).isEmpty();
        assertThat(screen.unitOn(at(1, 5))).isEqualTo(".");
    }

    @Test
    void anArmyIsRefusedUntilItIsWholeAndCanMove() throws Exception {
        Player player = Games.duel("3 by 3 lakes [2, 2]").leavesTitle().types("ENTER", "D", "ENTER", "FCTN-6");
        assertThat(player.sees().panel()).endsWith("PLACE ALL YOUR UNITS FIRST");

        player.types("D", "ENTER", "S", "ENTER", "D", "ENTER", "D", "D", "ENTER", "FCTN-6");
        assertThat(player.sees().board()).endsWith("B 2 F");
        assertThat(player.sees().panel()).endsWith("NO UNIT CAN MOVE");

        player.types("ENTER", "ENTER", "ENTER", "S", "ENTER", "ENTER", "ENTER", "D", "ENTER", "D", "ENTER");
        player.taps("FCTN-6").awaitsBanner("PREPARING FOR BATTLE");
        assertThat(player.awaitsBanner("NAPOLEON TO MOVE").board()).endsWith("B F 2");
    }

    @Test
    void fctn8GoesThroughTheReadyMadeSetUps() throws Exception {
        Player player = Games.skirmish().leavesTitle();

        assertThat(player.types("FCTN-8").sees().board()).endsWith("2 10 1 . 8 2", "F B 3 . 6 3");
        assertThat(player.types("FCTN-8").sees().board()).endsWith("8 2 B 3 2 10", ". 6 F 3 1 .");
        assertThat(player.sees().window().get(3)).isEqualTo("LEFT 0 0 0 0 0 0 0 0");
    }

    @Test
    void aDigitWithoutFctnDoesNothing() throws Exception {
        assertThat(Games.skirmish().leavesTitle().types("8").sees().board()).endsWith(". . . . . .");
    }

    @Test
    void aHeldDirectionRepeatsAfterAWhileButEnterDoesNot() throws Exception {
        Player player = Games.skirmish().leavesTitle();
        player.ti().keyboard().press(new Key("ENTER"));
        player.waits(60).ti().keyboard().releaseAll();
        player.types().ti().keyboard().press(new Key("D"));

        assertThat(player.waits(15).sees().framed(YELLOW)).contains(at(2, 5));
        assertThat(player.waits(45).sees().framed(YELLOW)).contains(at(6, 5));
        assertThat(player.sees().unitOn(at(1, 5))).isEqualTo(".");
    }
}
