package org.sandtable.games.wargame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.games.wargame.Play.at;
import static org.sandtable.games.wargame.Play.blue;
import static org.sandtable.games.wargame.Play.red;

import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sandtable.model.Square;

class BattleTest {
    private static final List<String> ODDS = List.of("1:5", "1:4", "1:3", "1:2", "1:1", "2:1", "3:1", "4:1", "5:1");

    /** As the manual prints it: a row for each face of the die. */
    private static final List<String> COMBAT_RESULTS_TABLE = List.of(
            "0-5 0-4 0-4 0-3 0-3 1-2 1-2 2-1 2-1",
            "0-4 0-4 0-3 0-3 1-2 1-2 2-1 2-1 3-0",
            "0-4 0-3 0-3 1-2 1-2 2-1 2-1 3-0 3-0",
            "0-3 0-3 1-2 1-2 2-1 2-1 3-0 3-0 4-0",
            "0-3 1-2 1-2 2-1 2-1 3-0 3-0 4-0 4-0",
            "1-2 1-2 2-1 2-1 3-0 3-0 4-0 4-0 5-0");

    private static final Square TARGET = at(2, 1);

    private static Skirmish duel(String attacker, String defender) {
        return new Skirmish().blue(attacker + " move 1 at [1, 1]").red(defender + " move 1 at [2, 1]");
    }

    private static Play attack(Play play, int attackers) {
        play.toCombat();
        IntStream.rangeClosed(1, attackers).forEach(number -> play.aim(blue(number), TARGET));
        return play.resolve();
    }

    @ParameterizedTest
    @CsvSource({
        "0, 10, 50",
        "1, 10, 40",
        "2, 10, 30",
        "3, 10, 20",
        "4, 10, 10",
        "5, 20, 10",
        "6, 30, 10",
        "7, 40, 10",
        "8, 50, 10"
    })
    void everyEntryOfTheCombatResultsTableIsTheManuals(int column, int attack, int defence) {
        var play = duel("GI strength " + attack, "GI strength " + defence).forTwo();
        var faces = new HashSet<Integer>();
        for (int seed = 0; seed < 60; seed++) {
            attack(play.start(seed, true), 1);
            int die = Integer.parseInt(play.log("battle", "die").get(0));
            String entry = COMBAT_RESULTS_TABLE.get(die - 1).split(" ")[column];
            assertThat(play.log("battle", "odds", "defenderLoss", "attackerLoss"))
                    .containsExactly(ODDS.get(column) + " " + entry.replace('-', ' '));
            assertThat((defence - play.strengthOf(red(1))) + "-" + (attack - play.strengthOf(blue(1))))
                    .isEqualTo(entry);
            faces.add(die);
        }
        assertThat(faces).containsExactlyInAnyOrder(1, 2, 3, 4, 5, 6);
    }

    @ParameterizedTest
    @CsvSource({"11, 6, 1:1", "6, 11, 1:2", "5, 11, 1:3", "10, 11, 1:2", "29, 6, 4:1", "99, 1, 5:1", "1, 99, 1:5"})
    void oddsRoundInTheDefendersFavourAndStopAtFiveToOne(int attack, int defence, String odds) {
        var play =
                attack(duel("GI strength " + attack, "GI strength " + defence).forTwo(), 1);
        assertThat(play.log("battle", "odds")).containsExactly(odds);
    }

    @ParameterizedTest
    @CsvSource({
        "=R, GI strength 15, GI strength 15, 13 18",
        "%%, GI strength 2, GI strength 1, 1 1",
        "ww, AC strength 5, AC strength 6, 5 6",
        "~^, BT strength 5, AI strength 6, 5 6",
        "=w, BT strength 5, AI strength 6, 3 8"
    })
    void aValueIsStrengthAndModifierButNotForAircraftNorOverBarredGround(
            String ground, String attacker, String defender, String values) {
        var play = attack(duel(attacker, defender).map(ground).forTwo(), 1);
        assertThat(play.log("battle", "attack", "defence")).containsExactly(values);
    }

    private static Play threeAgainstOne(int loss, int... strengths) {
        var units = IntStream.range(0, 3)
                .mapToObj(i -> "GI strength %d move 1 at [%d, 2]".formatted(strengths[i], i + 1))
                .toArray(String[]::new);
        var skirmish = new Skirmish().everyBattleCosts(0, loss).blue(units).red("GI strength 9 move 1 at [2, 1]");
        return attack(skirmish.forTwo(), 3);
    }

    @Test
    void allWhoAimAtOneEnemyFightOneBattle() {
        assertThat(threeAgainstOne(0, 5, 6, 7).log("battle", "attackers", "attack", "odds"))
                .containsExactly("3 18 2:1");
    }

    @ParameterizedTest
    @CsvSource({"1, 5, 7, 7, 5 6 7", "4, 5, 6, 7, 4 5 5", "5, 5, 5, 5, 3 3 4", "7, 1, 9, 2, 0 5 0", "9, 1, 2, 1, 0 0 0"
    })
    void theAttackersLoseAPointEachInTurnStrongestFirst(int loss, int first, int second, int third, String left) {
        var play = threeAgainstOne(loss, first, second, third);
        assertThat(play.strengthOf(blue(1)) + " " + play.strengthOf(blue(2)) + " " + play.strengthOf(blue(3)))
                .isEqualTo(left);
    }

    @ParameterizedTest
    @CsvSource({"GN, 4, 1, 9", "GN, 3, 1, 7", "GN, 4, 2, 8", "AR, 4, 1, 7"})
    void onlyAGunAloneAndAtADistanceLosesNothing(String type, int column, int attackers, int left) {
        var skirmish = new Skirmish()
                .everyBattleCosts(0, 2)
                .blue(type + " strength 9 move 1 at [" + column + ", 1]", "GN strength 9 move 1 at [4, 2]")
                .red("GI strength 9 move 1 at [2, 1]");
        var play = attack(skirmish.forTwo(), attackers);
        assertThat(play.strengthOf(blue(1))).isEqualTo(left);
        assertThat(play.log("battle", "attackerLoss")).containsExactly("2");
    }

    @Test
    void battlesGoInTheDefendersOrderAndThenComesFireAtTheGround() {
        var play = new Skirmish()
                .everyBattleCosts(9, 0)
                .blue(
                        "GN strength 9 move 1 at [1, 1]",
                        "GN strength 9 move 1 at [1, 2]",
                        "GN strength 9 move 1 at [1, 3]")
                .red("GI strength 9 move 1 at [3, 3]", "GI strength 9 move 1 at [3, 2]", Skirmish.BYSTANDER)
                .forTwo()
                .toCombat()
                .aim(blue(1), at(3, 1))
                .aim(blue(2), at(3, 2))
                .aim(blue(3), at(3, 3))
                .resolve();
        assertThat(play.log("battle", "defender")).containsExactly("1", "2");
        assertThat(play.eventNames()).endsWith("battle", "loses", "bombards");
        assertThat(play.log("bombards")).containsExactly("1 [3, 1] groundBlocked");
        assertThat(play.occupantOf(at(3, 3))).isZero();
    }
}
