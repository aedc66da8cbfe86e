package org.sandtable.games.stratego;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.games.stratego.Bench.at;
import static org.sandtable.model.Side.BLUE;
import static org.sandtable.model.Side.RED;

import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.sandtable.model.Rank;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.view.Ranks;
import org.sandtable.model.view.StrategoScenario;

class SetupTest {
    private static final Bench BENCH = Bench.forPeople(Scenarios.STANDARD);
    private static final Bench COMPUTERS = Bench.forOpponents(Scenarios.STANDARD, "random", "random");

    @ParameterizedTest
    @CsvSource({
        "MARSHAL, 1", "GENERAL, 1", "COLONEL, 2", "MAJOR, 3", "CAPTAIN, 4", "LIEUTENANT, 4",
        "SERGEANT, 4", "MINER, 5", "SCOUT, 8", "SPY, 1", "BOMB, 6", "FLAG, 1"
    })
    void aSideCanPlaceAsManyOfARankAsTheManualGivesIt(Rank rank, int count) {
        BENCH.reset(1);
        for (int placed = 0; placed < count; placed++) {
            assertThat(BENCH.call("left", BLUE, rank)).isEqualTo(count - placed);
            assertThat(BENCH.test("put", BLUE, at(placed + 1, 7), rank)).isTrue();
        }
        assertThat(BENCH.test("put", BLUE, at(10, 10), rank)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"RED, 1, 4", "BLUE, 7, 10"})
    void aSideSetsUpOnItsOwnFourRows(Side side, int top, int bottom) {
        var open = IntStream.range(0, 256).mapToObj(Squares::decode).filter(square -> BENCH.reset(1)
                .test("put", side, square, Rank.SCOUT));

        assertThat(open)
                .containsExactlyElementsOf(at(1, top).through(at(10, bottom)).toList());
    }

    @Test
    void aUnitThatIsRemovedCanBePlacedAgainAndFreesItsSquare() {
        BENCH.reset(1).call("put", BLUE, at(1, 7), Rank.MARSHAL);
        assertThat(BENCH.test("put", BLUE, at(1, 7), Rank.SPY)).isFalse();

        assertThat(BENCH.test("lift", RED, at(1, 7))).isFalse();
        assertThat(BENCH.test("lift", BLUE, at(1, 7))).isTrue();
        assertThat(BENCH.test("lift", BLUE, at(1, 7))).isFalse();

        assertThat(BENCH.test("put", BLUE, at(1, 7), Rank.SPY)).isTrue();
        assertThat(BENCH.test("put", BLUE, at(2, 7), Rank.MARSHAL)).isTrue();
    }

    @Test
    void anIncompleteArmyIsRefusedAndCanBeMended() {
        readyArmies().call("lift", BLUE, at(1, 10));
        assertThat(BENCH.ask("start")).containsExactly("incomplete");
        assertThat(BENCH.log()).isEmpty();

        BENCH.call("loadSetup", BLUE);
        assertThat(BENCH.ask("start")).containsExactly("ready");
        assertThat(BENCH.log()).endsWith("turnBegins 1 red");
    }

    @Test
    void anArmyWithBombsInEveryLaneIsRefused() {
        BENCH.reset(1).call("loadSetup", RED);
        Stream.of(1, 2, 5, 6, 9, 10).forEach(column -> BENCH.call("put", BLUE, at(column, 7), Rank.BOMB));
        for (Square square : Scenarios.STANDARD.squares()) {
            Rank.VALUES.forEach(rank -> BENCH.call("put", BLUE, square, rank));
        }

        assertThat(BENCH.ask("start")).containsExactly("cannotMove");
    }

    @Test
    void theArmiesCannotBeChangedOnceTheBattleHasStarted() {
        readyArmies().call("start");
        List<String> before = BENCH.diagram();

        assertThat(BENCH.test("lift", BLUE, at(1, 7))).isFalse();
        BENCH.call("loadSetup", BLUE);
        BENCH.call("start");

        assertThat(BENCH.diagram()).isEqualTo(before);
        assertThat(BENCH.events("turnBegins")).hasSize(1);
    }

    static Stream<StrategoScenario> shipped() {
        return Stream.of(Scenarios.STANDARD, Scenarios.BARRAGE);
    }

    @ParameterizedTest
    @MethodSource("shipped")
    void readyMadeSetupsLoadInTurnAndThenStartAgain(StrategoScenario scenario) {
        var bench = Bench.forPeople(scenario);
        var setups = scenario.setups();
        for (Side side : Side.VALUES) {
            bench.reset(1);
            for (int i = 0; i <= setups.size(); i++) {
                bench.call("loadSetup", side);
                assertThat(bench.army(side)).isEqualTo(scenario.deploy(setups.get(i % setups.size()), side));
            }
        }
    }

    @Test
    void thereAreAtLeastEightStandardSetupsAndNoneShutsInMoreThanTwoUnits() {
        assertThat(Scenarios.STANDARD.setups()).hasSizeGreaterThanOrEqualTo(8).allSatisfy(setup -> assertThat(
                        shutIn(Scenarios.STANDARD.deploy(setup, RED)))
                .hasSizeLessThanOrEqualTo(2));
    }

    @Test
    void theComputerVariesItsArmyWithoutSpoilingIt() {
        var armies = IntStream.range(0, 300)
                .mapToObj(seed -> {
                    COMPUTERS.reset(seed).call("arrangeComputer", RED);
                    return COMPUTERS.army(RED);
                })
                .toList();

        assertThat(armies).doesNotHaveDuplicates().allSatisfy(army -> {
            assertThat(army).hasSize(40);
            assertThat(flagOf(army).beside())
                    .filteredOn(army::containsKey)
                    .allMatch(square -> army.get(square) == Rank.BOMB);
            assertThat(shutIn(army)).hasSizeLessThanOrEqualTo(3);
        });
        assertThat(armies.stream().map(SetupTest::flagOf)).contains(at(1, 1), at(10, 1), at(3, 3), at(8, 3));
    }

    @Test
    void theComputerCanMoveEvenIfTheMirrorImageOfItsSetupCannot() {
        var scenario = Scenarios.with(
                "board 3 by 4 setup rows 1 lakes [2, 2] to [2, 3], [1, 2], [3, 3]" + Scenarios.army("2 B F"),
                "setup \"Narrow\" row 2 B F");
        var bench = Bench.forOpponents(scenario, "random", "random");

        for (int seed = 0; seed < 50; seed++) {
            bench.playMatch(seed, 0);
            assertThat(bench.log()).endsWith("turnBegins 1 red");
        }
    }

    private static Bench readyArmies() {
        BENCH.reset(1).call("loadSetup", RED);
        BENCH.call("loadSetup", BLUE);
        return BENCH;
    }

    private static Square flagOf(Map<Square, Rank> army) {
        return army.keySet().stream()
                .filter(square -> army.get(square) == Rank.FLAG)
                .findFirst()
                .orElseThrow();
    }

    /** Red's units that could move but for its own Bombs and Flag. */
    private static Set<Square> shutIn(Map<Square, Rank> army) {
        var inside = new HashSet<>(army.keySet());
        inside.removeIf(square -> !Ranks.moves(army.get(square)));
        var free = new ArrayDeque<>(
                Stream.of(1, 2, 5, 6, 9, 10).map(column -> at(column, 5)).toList());
        while (!free.isEmpty()) {
            free.remove().beside().stream().filter(inside::remove).forEach(free::add);
        }
        return inside;
    }
}
