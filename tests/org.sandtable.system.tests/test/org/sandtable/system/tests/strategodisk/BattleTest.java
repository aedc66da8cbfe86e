package org.sandtable.system.tests.strategodisk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.system.tests.strategodisk.Monitor.MAGENTA;
import static org.sandtable.system.tests.strategodisk.Monitor.WHITE;
import static org.sandtable.system.tests.strategodisk.Monitor.YELLOW;
import static org.sandtable.system.tests.strategodisk.Player.at;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sandtable.model.Side;

/** Moves and fights, against an opponent that always makes its first legal move. */
class BattleTest {
    @Test
    void theScreenSaysWhoseTurnItIsAndWhichKeysWork() throws Exception {
        Player player = Games.duel().types("ENTER", "FCTN-8").taps("FCTN-6");
        player.awaitsBanner("WELLINGTON MOVES TURN 1");

        assertThat(player.types().sees().window())
                .containsExactly(
                        "NAPOLEON TO MOVE TURN 1", "", "ESDX CURSOR ENTER PICK A UNIT", "FCTN-7 DRAW FCTN-4 RESIGN");
        assertThat(player.types("ENTER").sees().window())
                .endsWith("ESDX CURSOR ENTER MOVE THERE", "FCTN-9 PICK ANOTHER UNIT");
    }

    @Test
    void theComputersLastMoveStaysMarked() throws Exception {
        Monitor screen = Games.duel().goesToBattle().sees();

        assertThat(screen.board()).containsExactly("? ? .", ". . ?", "2 B F");
        assertThat(screen.hasArrowOn(at(3, 1))).isTrue();
        assertThat(screen.framed(WHITE)).contains(at(3, 2));
    }

    @ParameterizedTest
    @CsvSource({"E FCTN-9", "ENTER"})
    void aUnitCanBeDeselected(String keys) throws Exception {
        Player player = Games.duel().goesToBattle().types("ENTER");
        assertThat(player.sees().framed(MAGENTA)).contains(at(1, 3));

        Monitor screen = player.types(keys.split(" ")).sees();

        assertThat(screen.framed(MAGENTA)).isEmpty();
        assertThat(screen.framed(YELLOW)).contains(at(1, 3));
        assertThat(screen.banner()).isEqualTo("NAPOLEON TO MOVE TURN 1");
    }

    @ParameterizedTest
    @CsvSource({
        "E ENTER, PICK ONE OF YOUR OWN UNITS",
        "X ENTER, THAT UNIT NEVER MOVES",
        "ENTER D ENTER, YOUR OWN UNIT STANDS THERE",
        "ENTER D E ENTER, UNITS MOVE IN STRAIGHT LINES",
        "D ENTER E E ENTER, THAT UNIT MOVES ONE SQUARE",
        "D D ENTER E ENTER, NO UNIT CAN ENTER A LAKE",
        "ENTER D D D ENTER, THE WAY IS BLOCKED"
    })
    void anIllegalMoveIsRefusedWithItsReason(String keys, String reason) throws Exception {
        Player player = Games.skirmish().goesToBattle();
        var before = player.sees().board();

        Monitor screen = player.types(keys.split(" ")).sees();

        assertThat(screen.news()).isEqualTo(reason);
        assertThat(screen.board()).isEqualTo(before);
    }

    @Test
    void aScoutIsSeenToRunOverEverySquare() throws Exception {
        Player player = Games.skirmish().goesToBattle().aims(at(1, 5), at(1, 3)).taps("ENTER");

        player.awaits(screen -> screen.unitOn(at(1, 4)).equals("2"));
        Monitor screen = player.types().sees();

        assertThat(screen.board()).endsWith("2 . . . . .", ". . . . . .", ". 10 1 . 8 2", "F B 3 . 6 3");
    }

    @Test
    void aFightShowsBothRanksAndThenTheSurvivorIsHiddenAndTheLossListed() throws Exception {
        Player player = Games.skirmish().goesToBattle();
        player.moves(at(1, 5), at(1, 3)).moves(at(1, 3), at(2, 3));
        player.aims(at(2, 3), at(2, 2)).taps("ENTER");

        Monitor fight = player.awaits(screen -> screen.unitsInWindow(22).size() == 2);
        assertThat(fight.window()).endsWith("HUSSAR VS COLONEL");
        assertThat(fight.banner()).startsWith("NEY ATTACKS");
        assertThat(fight.unitsInWindow(22)).containsExactly("2", "r8");
        assertThat(fight.unitOn(at(2, 2))).isEqualTo("r8");

        Monitor after = player.types().sees();
        assertThat(after.news()).isEqualTo("HUSSAR FALLS TO COLONEL");
        assertThat(String.join(" ", after.board())).doesNotContain("r");
        assertThat(after.losses(Side.BLUE)).containsExactly("2x1");
        assertThat(after.panel()).startsWith("PICTON HAS LOST NOTHING NEY HAS LOST");
    }

    @Test
    void aSurvivorStaysFaceUpIfTheScenarioSaysSo() throws Exception {
        Player player = Games.skirmish("survivors face up").goesToBattle();

        player.moves(at(1, 5), at(1, 3)).moves(at(1, 3), at(2, 3)).moves(at(2, 3), at(2, 2));

        assertThat(String.join(" ", player.sees().board()))
                .containsOnlyOnce("r")
                .contains("r8");
    }

    @Test
    void theLongestNamesAndCountsOfTwoDigitsFit() throws Exception {
        Player player = Games.horde().leavesTitle();
        assertThat(player.sees().window()).endsWith("LEFT 39 1");

        player.types("FCTN-8", "FCTN-6");
        IntStream.of(5, 6, 9, 10, 2, 5, 6, 9, 10, 2).forEach(column -> strikeUpFile(player, column));

        assertThat(player.sees().banner()).isEqualTo("WURTTEMBER TO MOVE TURN 11");
        assertThat(player.sees().news()).isEqualTo("SKIRMISHER DIES WITH SKIRMISHER");
        assertThat(player.sees().losses(Side.RED)).containsExactly("r2x10");
    }

    /** Blue's foremost Scout in the file runs at the first enemy above it. */
    private static void strikeUpFile(Player player, int column) {
        List<String> file = IntStream.rangeClosed(1, 10)
                .mapToObj(row -> player.sees().unitOn(at(column, row)))
                .toList();
        player.moves(at(column, file.indexOf("2") + 1), at(column, file.lastIndexOf("?") + 1));
    }

    @ParameterizedTest
    @CsvSource({"JOY-FIRE, JOY-UP, JOY-DOWN, JOY-LEFT, JOY-RIGHT", "ENTER, UP, DOWN, LEFT, RIGHT"})
    void theJoystickAndTheArrowsDoAsTheLetters(String fire, String up, String down, String left, String right)
            throws Exception {
        Player player = Games.skirmish().types(fire, right, fire, right, fire);
        assertThat(player.sees().unitOn(at(2, 5))).isEqualTo("8");

        player.types("FCTN-8", "FCTN-6", right, right, left, fire, up, up, down, fire);

        assertThat(player.sees().unitOn(at(2, 4))).isEqualTo("10");
    }

    @Test
    void aMoveIsHeardAndThenAllIsQuiet() throws Exception {
        Player player = Games.duel().goesToBattle().aims(at(1, 3), at(1, 2));
        assertThat(player.hears(30)).isZero();

        assertThat(player.taps("ENTER").hears(30)).isPositive();
        assertThat(player.types().hears(30)).isZero();
    }

    @Test
    void aChargeIsSoundedAndABombRumblesLongerThanAClash() throws Exception {
        assertThat(framesOfSoundOnStriking(2, 1)).isGreaterThan(framesOfSoundOnStriking(3, 2) + 30);
    }

    /** Counts from the end of the charge until the fight is decided. */
    private static int framesOfSoundOnStriking(int column, int row) throws Exception {
        Player player = Games.duel().goesToBattle().moves(at(1, 3), at(1, 2)).moves(at(1, 2), at(2, 2));
        player.aims(at(2, 2), at(column, row))
                .taps("ENTER")
                .awaits(screen -> screen.window().get(3).contains("VS"));
        assertThat(player.hears(70)).isGreaterThan(40);
        int heard = 0;
        while (player.sees().news().isEmpty()) {
            heard += player.hears(1);
        }
        return heard;
    }
}
