package org.sandtable.games.stratego;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.games.stratego.Bench.at;
import static org.sandtable.model.Side.BLUE;
import static org.sandtable.model.Side.RED;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.model.Rank;
import org.sandtable.model.Square;

class MarshalTest {
    private static final int TURNS = 2000;

    /** The opponent plays Red, and the test plays Blue. */
    private static final Bench BENCH = Bench.forOpponents(Scenarios.STANDARD, Bench.PERSON, "marshal");

    private static final Bench ITSELF = Bench.forOpponents(Scenarios.STANDARD, "marshal", "marshal");

    @ParameterizedTest
    @CsvSource({"random, marshal, redWins", "marshal, random, blueWins"})
    void itBeatsARandomMoverIn95Of100Games(String blue, String red, String victory) {
        assertThat(results(Bench.forOpponents(Scenarios.STANDARD, blue, red), 100))
                .filteredOn(result -> result.startsWith(victory))
                .hasSizeGreaterThanOrEqualTo(95);
    }

    @ParameterizedTest
    @CsvSource({"cadet, captain", "captain, marshal"})
    void eachLevelBeatsTheOneBelowIn70Of100Games(String lower, String higher) {
        assertThat(results(Bench.forOpponents(Scenarios.STANDARD, lower, higher), 100))
                .filteredOn(result -> result.startsWith("redWins"))
                .hasSizeGreaterThanOrEqualTo(70);
    }

    @Test
    void itFinishesItsGamesAgainstItself() {
        assertThat(results(ITSELF, 30)).doesNotContain(Bench.UNDECIDED);
        assertThat(results(Bench.forOpponents(Scenarios.BARRAGE, "marshal", "marshal"), 30))
                .doesNotContain(Bench.UNDECIDED);
    }

    @Test
    void aSeedGivesTheSameGameWhateverWentBefore() {
        ITSELF.playMatch(7, TURNS);
        List<String> first = ITSELF.log();

        ITSELF.playMatch(8, 150);
        ITSELF.playMatch(7, TURNS);

        assertThat(ITSELF.log()).isEqualTo(first);
    }

    @Test
    void itTakesAnEnemyThatItKnowsToBeWeaker() {
        BENCH.stage(BLUE, "b7 r2 r8 . . rF", ". . . . . . . . bB bF").play(at(1, 1), at(2, 1));

        assertThat(reply()).isEqualTo("[3, 1] [2, 1] colonel");
    }

    @Test
    void itsSpyStrikesTheMarshal() {
        BENCH.stage(BLUE, "b10 r2 r1 . . r5 rF", ". . . . . . . . bB bF").play(at(1, 1), at(2, 1));

        assertThat(reply()).isEqualTo("[3, 1] [2, 1] spy");
    }

    @Test
    void itRunsFromAnEnemyThatItKnowsToBeStronger() {
        BENCH.stage(BLUE, "b10 r2 r9 . . . r4 . . rF", "", "", ". . . . . . . . bB bF");
        BENCH.play(at(1, 1), at(2, 1));

        assertThat(reply()).isIn("[3, 1] [4, 1] general", "[3, 1] [3, 2] general");
    }

    @Test
    void itDoesNotRunIntoADeadEnd() {
        BENCH.stage(BLUE, "rB . . r9 . . . . . rF", "rB rB rB r2 b10", "", "b2 . . . . . . . bB bF");
        BENCH.play(at(5, 2), at(4, 2));

        assertThat(reply()).isEqualTo("[4, 1] [5, 1] general");
    }

    @Test
    void itTakesAnUnknownUnitThatWalksUpToAKnownOneToBeStronger() {
        BENCH.stage(BLUE, "b2 r7 . . b9 . . . . rF", "", "", "", "", "", "", "", "", "b3 b3 b4 b4 b5 . . . bB bF");
        BENCH.play(at(1, 1), at(2, 1)).play(at(2, 1), at(3, 1)).play(at(5, 1), at(4, 1));

        assertThat(reply()).isIn("[3, 1] [2, 1] major", "[3, 1] [3, 2] major");
        assertThat(BENCH.thoughts(Mark.Kind.BELIEVE))
                .contains("[4, 1] 9 has moved, so is no Bomb or Flag: its likely points");
    }

    @Test
    void itHeadsOffAMinerThatMakesForItsFlag() {
        BENCH.stage(BLUE, "rF rB . . r5", "rB", "", ". r2", ". b3", "", "", "", "", ". . . . . . . . bB bF");
        BENCH.play(at(2, 5), at(2, 4));

        assertThat(reply()).isIn("[5, 1] [4, 1] lieutenant", "[5, 1] [5, 2] lieutenant");
        assertThat(BENCH.thoughts(Mark.Kind.CONSIDER))
                .anyMatch(thought -> thought.endsWith("gets between an enemy and the Flag"));
    }

    @Test
    void itGivesAReasonForEveryMoveAndABeliefForEveryUnknownEnemy() {
        BENCH.stage(BLUE, "r6 . b4 bB bB b8 bF", "rF").play(at(3, 1), at(2, 1)).call("playOn");

        assertThat(BENCH.thoughts(Mark.Kind.CONSIDER))
                .singleElement()
                .asString()
                .startsWith("[1, 1] [2, 1]")
                .endsWith("strikes an unknown unit that has moved, and so is no Bomb");
        assertThat(BENCH.thoughts(Mark.Kind.BELIEVE))
                .hasSize(5)
                .contains(
                        "[2, 1] 8 has moved, so is no Bomb or Flag: its likely points",
                        "[7, 1] 49 has never moved: chances in 100 that it is a Bomb");
    }

    @Test
    void itResignsWhenEveryMoveIsAKnownLoss() {
        BENCH.stage(BLUE, "r4 r2 b9 . bF", "rF").play(at(3, 1), at(2, 1)).call("playOn");

        assertThat(BENCH.log()).endsWith("gameEnds blueWins resigned");
    }

    @Test
    void itPlaysOnWhileALossIsNotKnown() {
        BENCH.stage(RED, "r4 b9 . b2 bF", "rF");

        assertThat(reply()).isEqualTo("[1, 1] [2, 1] sergeant");
    }

    @Test
    void itBreaksTheTwoSquareRuleOnlyForWantOfAnotherMove() {
        BENCH.stage(RED, "r4 . rB . . . . . bF b4", "rB rF");
        for (int row = 1; row <= 3; row++) {
            reply();
            BENCH.play(at(10, row), at(10, row + 1));
        }

        assertThat(reply()).isEqualTo("[2, 1] [1, 1] sergeant");
    }

    @Property(tries = 10, seed = "1815")
    void itKeepsTheTwoSquareRuleWhereThereIsNone(@ForAll @IntRange(max = 65535) int seed) {
        ITSELF.playMatch(seed, 0);
        var moves = new ArrayList<Set<Object>>();
        boolean hadChoice = true;
        while (ITSELF.test("playOn") && moves.size() < 2 * TURNS) {
            moves.add(Set.copyOf(ITSELF.latest("moved").subList(0, 2)));
            int last = moves.size() - 1;
            if (last >= 6 && hadChoice) {
                assertThat(IntStream.of(2, 4, 6))
                        .anyMatch(ago -> !moves.get(last - ago).equals(moves.get(last)));
            }
            hadChoice =
                    ITSELF.ask("listMoves", moves.size() % 2 == 0 ? RED : BLUE).size() > 1;
        }
    }

    @Property(tries = 25, seed = "1815")
    void ranksThatItHasNotSeenNeverChangeItsMoves(
            @ForAll @IntRange(max = 65535) int seed, @ForAll @IntRange(min = 20, max = 120) int turns) {
        ITSELF.playMatch(seed, 0);
        Map<Square, Rank> army = ITSELF.army(BLUE);
        ITSELF.playMatch(seed, turns);
        List<List<Object>> moves = ITSELF.events("moved");
        Map<Square, Rank> other = shuffleUnseen(army, moves, new Random(seed));
        assertThat(other).isNotEqualTo(army);

        BENCH.reset(seed).call("arrangeComputer", RED);
        other.forEach((square, rank) -> BENCH.call("put", BLUE, square, rank));
        BENCH.call("start");
        for (int i = 0; i + 1 < moves.size(); i += 2) {
            BENCH.call("playOn");
            assertThat(BENCH.latest("moved")).isEqualTo(moves.get(i));
            BENCH.play(
                    (Square) moves.get(i + 1).get(0), (Square) moves.get(i + 1).get(1));
        }
    }

    @Property(tries = 15, seed = "1815")
    void itPlaysLegallyOnAnyBoard(
            @ForAll @IntRange(min = 3, max = 10) int columns,
            @ForAll @IntRange(min = 3, max = 10) int rows,
            @ForAll long seed) {
        var bench = Bench.forOpponents(Scenarios.random(columns, rows, new Random(seed)), "marshal", "marshal");

        assertThat(results(bench, 4)).noneMatch(result -> result.contains("illegal"));
    }

    /** Deals the ranks out afresh among the units that never moved, and among those that only walked. */
    private static Map<Square, Rank> shuffleUnseen(Map<Square, Rank> army, List<List<Object>> moves, Random random) {
        var startOf = new HashMap<Square, Square>();
        army.keySet().forEach(square -> startOf.put(square, square));
        for (List<Object> move : moves) {
            startOf.put((Square) move.get(1), startOf.getOrDefault(move.get(0), (Square) move.get(0)));
        }
        var shuffled = new HashMap<>(army);
        for (String exposure : List.of("unmoved", "hasMoved")) {
            var group = ITSELF.army(BLUE).keySet().stream()
                    .filter(square -> ITSELF.ask("inspect", square).get(0).endsWith(exposure))
                    .map(startOf::get)
                    .toList();
            var ranks = new ArrayList<>(group.stream().map(army::get).toList());
            Collections.shuffle(ranks, random);
            group.forEach(square -> shuffled.put(square, ranks.remove(0)));
        }
        return shuffled;
    }

    private static String reply() {
        BENCH.call("playOn");
        return Bench.words(BENCH.latest("moved"));
    }

    private static List<String> results(Bench bench, int games) {
        return IntStream.range(0, games)
                .mapToObj(seed -> bench.playMatch(seed, TURNS))
                .toList();
    }
}
