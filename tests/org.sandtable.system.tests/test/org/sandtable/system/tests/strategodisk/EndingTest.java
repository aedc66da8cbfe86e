package org.sandtable.system.tests.strategodisk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.system.tests.strategodisk.Player.at;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sandtable.machine.Halt;

/** Every way in which a game ends. */
class EndingTest {
    @Test
    void takingTheFlagWinsToATuneAndTurnsEveryUnitUp() throws Exception {
        Player player = Games.duel().goesToBattle().aims(at(1, 3), at(1, 1)).taps("ENTER");
        player.awaitsBanner("WINS");

        assertThat(player.hears(120)).isGreaterThan(100);
        assertThat(player.types().sees().board()).containsExactly("2 rB .", ". . r2", ". B F");
        assertEnds(player, "NAPOLEON WINS!", "WELLINGTON HAS LOST THE FLAG");
    }

    @Test
    void losingTheLastTroopsLoses() throws Exception {
        assertEnds(inTheCentre().moves(at(2, 2), at(2, 1)), "WELLINGTON WINS!", "NAPOLEON HAS NO TROOPS LEFT");
    }

    @Test
    void theLastTroopsOfBothSidesFallingTogetherIsADraw() throws Exception {
        assertEnds(inTheCentre().moves(at(2, 2), at(3, 2)), "THE BATTLE IS DRAWN", "NEITHER SIDE HAS TROOPS LEFT");
    }

    @Test
    void aSideWithNoMoveLoses() throws Exception {
        Player player = Games.duel("3 by 4 lakes [1, 2] to [2, 2], [2, 3] to [3, 3] two-square rule on")
                .goesToBattle();

        player.moves(at(1, 4), at(1, 3)).moves(at(1, 3), at(1, 4)).moves(at(1, 4), at(1, 3));

        assertEnds(player, "NAPOLEON WINS!", "WELLINGTON CANNOT MOVE");
    }

    @ParameterizedTest
    @CsvSource({
        "FCTN-7, DECLARE A DRAW?, THE BATTLE IS DRAWN, A DRAW HAS BEEN DECLARED",
        "FCTN-4, RESIGN THE BATTLE?, WELLINGTON WINS!, NAPOLEON RESIGNS"
    })
    void thePlayerCanEndItButMustConfirm(String key, String question, String result, String cause) throws Exception {
        Player player = Games.duel().goesToBattle();

        assertThat(player.types(key).sees().news()).isEqualTo(question);
        assertThat(player.types("N").sees().window()).startsWith("NAPOLEON TO MOVE TURN 1", "");
        assertEnds(player.types(key, "Y"), result, cause);
    }

    @ParameterizedTest
    @CsvSource({"return false, WELLINGTON RESIGNS", "return true, WELLINGTON MOVED ILLEGALLY"})
    void anOpponentThatGivesNoLegalMoveLoses(String body, String cause) throws Exception {
        Player player = Games.duelAgainst("fun chooseMove(ref move: Move): bool { " + body + " }");

        assertEnds(player.goesToBattle(), "NAPOLEON WINS!", cause);
    }

    @Test
    void anOpponentThatSetsNothingUpLosesAtOnce() throws Exception {
        Player player = Games.duelAgainst("""
                fun arrange() { }
                fun chooseMove(ref move: Move): bool { return nextMove(move) }
                """);

        assertEnds(player.leavesTitle(), "NAPOLEON WINS!", "WELLINGTON SET UP ILLEGALLY");
    }

    /** Blue's Scout is between Red's Bomb and Red's Scout. */
    private static Player inTheCentre() throws Exception {
        return Games.duel().goesToBattle().moves(at(1, 3), at(1, 2)).moves(at(1, 2), at(2, 2));
    }

    private static void assertEnds(Player player, String result, String cause) {
        assertThat(player.sees().banner()).startsWith(result);
        assertThat(player.sees().window()).endsWith(cause, "", "PRESS ANY KEY TO LEAVE");
        assertThat(player.leavesWith("Q")).isEqualTo(Halt.Kind.RESET);
    }
}
