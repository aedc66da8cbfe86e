package org.sandtable.games.stratego;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.games.stratego.Bench.at;
import static org.sandtable.model.Side.BLUE;
import static org.sandtable.model.Side.RED;

import java.io.IOException;
import java.nio.file.Files;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.sandtable.model.Rank;
import org.sandtable.model.Square;

class ViewTest {
    private static final Bench BENCH = Bench.forOpponents(Scenarios.STANDARD, "random", "random");

    @Test
    void aSeatStartsWithItsOwnRanksAndTheEnemysSquares() {
        BENCH.playMatch(1, 0);

        BENCH.army(RED).forEach((square, rank) -> {
            assertThat(seenByRed(square)).isEqualTo("redUnit " + rank + " unmoved");
            assertThat(BENCH.ask("inspectAs", BLUE, square)).containsExactly("redUnit unknown unmoved");
        });
        assertThat(seenByRed(at(3, 5))).startsWith("impassable");
        assertThat(seenByRed(at(1, 5))).startsWith("nobody");
    }

    @Test
    void aStepShowsOnlyThatAUnitCanMove() {
        BENCH.stage(BLUE, "b2 bB bF b7 . r4").play(at(1, 1), at(1, 2));

        assertThat(seenByRed(at(1, 2))).isEqualTo("blueUnit unknown hasMoved");
        assertThat(Rank.VALUES)
                .filteredOn(rank -> BENCH.test("seemsPossible", RED, at(1, 2), rank))
                .containsExactly(Rank.MAJOR, Rank.SCOUT);
        assertThat(Rank.VALUES)
                .filteredOn(rank -> BENCH.test("seemsPossible", RED, at(4, 1), rank))
                .containsExactly(Rank.MAJOR, Rank.SCOUT, Rank.BOMB, Rank.FLAG);
    }

    @Test
    void aRunGivesAScoutAwayForGood() {
        BENCH.stage(BLUE, "b2 b2 . . . r4");
        BENCH.play(at(1, 1), at(1, 3)).play(at(6, 1), at(6, 2)).play(at(1, 3), at(1, 4));

        assertThat(seenByRed(at(1, 4))).isEqualTo("blueUnit scout hasRun");
        assertThat(BENCH.call("hiddenFrom", RED, Rank.SCOUT)).isEqualTo(1);
    }

    @Test
    void aSeatRemembersTheSurvivorOfAFight() {
        BENCH.stage(RED, "r4 b9 . r4").play(at(1, 1), at(2, 1)).play(at(2, 1), at(2, 2));

        assertThat(seenByRed(at(2, 2))).isEqualTo("blueUnit general hasFought");
    }

    @Property(tries = 40, seed = "1815")
    void whatASeatKnowsIsTrueAndItsCountsAddUp(
            @ForAll @IntRange(max = 65535) int seed, @ForAll @IntRange(max = 600) int turns) {
        BENCH.playMatch(seed, turns);
        var enemy = BENCH.army(BLUE);

        for (Square square : Scenarios.STANDARD.squares()) {
            String truth = BENCH.ask("inspect", square).get(0);
            assertThat(seenByRed(square))
                    .isEqualTo(truth.replaceAll("blueUnit \\w+ (unmoved|hasMoved)", "blueUnit unknown $1"));
        }
        for (Rank rank : Rank.VALUES) {
            var squares = enemy.keySet().stream()
                    .filter(square -> enemy.get(square) == rank)
                    .toList();
            assertThat(squares).hasSize(BENCH.call("aliveAs", RED, BLUE, rank));
            assertThat(squares).allMatch(square -> BENCH.test("seemsPossible", RED, square, rank));
            assertThat(squares)
                    .filteredOn(square -> seenByRed(square).contains("unknown"))
                    .hasSize(BENCH.call("hiddenFrom", RED, rank));
        }
    }

    @Test
    void theOpponentInTheManualPlaysALegalGame() throws IOException {
        var example = Pattern.compile("(?s)```orders(.*?)```")
                .matcher(Files.readString(Scenarios.ROOT.resolve("docs/stratego-rules.md")));
        assertThat(example.find()).isTrue();

        var bench = Bench.forOpponents(Scenarios.STANDARD, "marshal", "bully", example.group(1));

        assertThat(bench.playMatch(1, 2000)).matches("\\w+Wins (flagTaken|wipedOut|hemmedIn)");
    }

    private static String seenByRed(Square square) {
        return BENCH.ask("inspectAs", RED, square).get(0);
    }
}
