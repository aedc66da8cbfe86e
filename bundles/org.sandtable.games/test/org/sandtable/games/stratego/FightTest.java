package org.sandtable.games.stratego;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.games.stratego.Bench.at;
import static org.sandtable.model.Side.BLUE;
import static org.sandtable.model.Side.RED;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.sandtable.model.Rank;
import org.sandtable.model.view.Ranks;

class FightTest {
    /** A row for each attacker and a column for each defender, Marshal first: who is left, or = for neither. */
    private static final String[] TABLE = {
        "=AAAAAAAAADA", // Marshal
        "D=AAAAAAAADA", // General
        "DD=AAAAAAADA", // Colonel
        "DDD=AAAAAADA", // Major
        "DDDD=AAAAADA", // Captain
        "DDDDD=AAAADA", // Lieutenant
        "DDDDDD=AAADA", // Sergeant
        "DDDDDDD=AAAA", // Miner
        "DDDDDDDD=ADA", // Scout
        "ADDDDDDDD=DA", // Spy
    };

    private static final Bench BENCH = Bench.forPeople(Scenarios.STANDARD);

    static Stream<Arguments> fights() {
        return IntStream.range(0, TABLE.length).boxed().flatMap(row -> Rank.VALUES.stream()
                .map(defender -> Arguments.of(Rank.get(row), defender, TABLE[row].charAt(defender.getValue()))));
    }

    @ParameterizedTest(name = "{0} strikes {1}")
    @MethodSource("fights")
    void everyFightEndsAsTheManualSays(Rank attacker, Rank defender, char left) {
        BENCH.stage(RED, "r" + Ranks.symbol(attacker) + " b" + Ranks.symbol(defender), "r4 b4");

        BENCH.play(at(1, 1), at(2, 1));

        String winner = left == 'A' ? "attacker" : left == 'D' ? "defender" : "none";
        assertThat(BENCH.log()).contains("fight " + attacker + " " + defender + " " + winner);
        assertThat(BENCH.unitAt(at(1, 1))).isEqualTo(".");
        assertThat(BENCH.unitAt(at(2, 1)))
                .isEqualTo(
                        left == 'A' ? "r" + Ranks.symbol(attacker) : left == 'D' ? "b" + Ranks.symbol(defender) : ".");
    }

    @Test
    void aBombStaysUntilAMinerTakesIt() {
        BENCH.stage(RED, "r10 bB r9", ". r3 . . . . . . . b4");

        BENCH.play(at(1, 1), at(2, 1)).play(at(10, 2), at(10, 3));
        BENCH.play(at(3, 1), at(2, 1)).play(at(10, 3), at(10, 4));
        assertThat(BENCH.unitAt(at(2, 1))).isEqualTo("bB");

        BENCH.play(at(2, 2), at(2, 1));
        assertThat(BENCH.unitAt(at(2, 1))).isEqualTo("r3");
    }

    @Test
    void aSurvivorIsTurnedFaceDownAgain() {
        BENCH.stage(RED, "r9 b4", ". . b4").play(at(1, 1), at(2, 1));

        assertThat(BENCH.test("shows", at(2, 1), BLUE)).isFalse();
        assertThat(BENCH.test("shows", at(2, 1), RED)).isTrue();
    }

    @Test
    void aSettingKeepsSurvivorsFaceUpButNotUnitsThatOnlyMoved() {
        var bench = Bench.forPeople(Scenarios.with("survivors face up"));
        bench.stage(RED, "r9 b4 . r2", ". . b4");

        bench.play(at(1, 1), at(2, 1)).play(at(3, 2), at(3, 3));
        bench.play(at(2, 1), at(2, 2)).play(at(3, 3), at(3, 4));
        bench.play(at(4, 1), at(9, 1));

        assertThat(bench.test("shows", at(2, 2), BLUE)).isTrue();
        assertThat(bench.test("shows", at(9, 1), BLUE)).isFalse();
    }
}
