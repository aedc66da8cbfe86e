package org.sandtable.games.wargame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.model.view.WargameScenario.ROWS;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sandtable.model.Side;
import org.sandtable.model.view.WargameScenario;

/** General's record against classic, in one-player games of at most 40 turns. A win counts as a percentage point. */
class BalanceTest {
    private static final int GAMES = 100;
    private static final int FIRST_SEED = 20_000;
    private static final int TURNS = 40;

    private static final List<String> RED_BANK = List.of(
            "ww.....%....w.......ww",
            "w..R.......R......R...", "......ww.......w......", ".w....w.......ww....w.", "..%%.............%%...");
    private static final String RIVER = "~~~=~~~%~~~=~~~%~~=~~~";

    private record Unit(String attributes, int column, int row) {}

    private static final List<Unit> RED_ARMY = List.of(
            new Unit("GI strength 11 move 3 aggression 4", 4, 2),
            new Unit("GI strength 11 move 3 aggression 4", 12, 2),
            new Unit("GI strength 11 move 3 aggression 4", 19, 2),
            new Unit("GI strength 11 move 3 aggression 4", 6, 3),
            new Unit("GI strength 11 move 3 aggression 7", 11, 3),
            new Unit("GI strength 11 move 3 aggression 4", 17, 3),
            new Unit("AR strength 13 move 5 aggression 7", 5, 2),
            new Unit("AR strength 13 move 5 aggression 7", 13, 3),
            new Unit("AR strength 13 move 5 aggression 7", 18, 2),
            new Unit("GN strength 8 move 3 aggression 4", 10, 2),
            new Unit("GN strength 8 move 3 aggression 4", 14, 2),
            new Unit("EN strength 7 move 4 aggression 4", 12, 1));

    @ParameterizedTest
    @ValueSource(strings = {"invasion-north", "waterloo"})
    void theBattleIsAnEvenFightForGeneralAndBeyondClassic(String name) {
        var battle = Survey.of("scenarios/" + name).scenario();
        int wins = victories("general", "classic", Side.BLUE, battle).size();
        assertThat(wins).isBetween(40, 70);
        assertThat(victories("classic", "classic", Side.BLUE, battle)).hasSizeLessThanOrEqualTo(wins - 25);
    }

    @Test
    void moscowFallsToGeneralInAboutHalfTheGamesAroundTurnFourteenAndSeldomToClassic() {
        var battle = Survey.of("scenarios/attack-on-moscow").scenario();
        List<Integer> turns = victories("general", "classic", Side.BLUE, battle);
        assertThat(turns).hasSizeBetween(35, 55);
        assertThat(turns.get(turns.size() / 2)).isBetween(13, 15);
        assertThat(victories("classic", "classic", Side.BLUE, battle)).hasSizeLessThanOrEqualTo(turns.size() - 25);
    }

    @ParameterizedTest
    @CsvSource({"general, classic, BLUE", "classic, general, RED"})
    void onAMirroredMapGeneralBeatsClassicFourTimesInFiveFromEitherSeat(String blue, String red, Side general) {
        assertThat(victories(blue, red, general, mirror())).hasSizeGreaterThanOrEqualTo(80);
    }

    /** The turns on which a side won its games, in order. */
    private static List<Integer> victories(String blue, String red, Side side, WargameScenario battle) {
        var play = Play.between(blue, red, battle).withoutReasons();
        String won = side == Side.BLUE ? "blueWins" : "redWins";
        return IntStream.range(FIRST_SEED, FIRST_SEED + GAMES)
                .mapToObj(seed -> play.start(seed, false).playSides(2 * TURNS))
                .filter(game -> game.log("gameEnds", "outcome").contains(won))
                .map(Play::turn)
                .sorted()
                .toList();
    }

    private static WargameScenario mirror() {
        var blueBank = new ArrayList<>(RED_BANK);
        Collections.reverse(blueBank);
        var rows = new ArrayList<>(RED_BANK);
        rows.add(RIVER);
        blueBank.forEach(row -> rows.add(row.replace('R', 'B')));
        return new Skirmish()
                .setting("objectives win for both")
                .map(rows.toArray(String[]::new))
                .blue(army(Side.BLUE))
                .red(army(Side.RED))
                .scenario();
    }

    private static String[] army(Side side) {
        return RED_ARMY.stream()
                .map(unit -> unit.attributes() + " waits until turn 1 at "
                        + Play.at(unit.column(), side == Side.RED ? unit.row() : ROWS + 1 - unit.row()))
                .toArray(String[]::new);
    }
}
