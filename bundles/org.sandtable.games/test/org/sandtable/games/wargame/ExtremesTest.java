package org.sandtable.games.wargame;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.games.wargame.Play.at;
import static org.sandtable.games.wargame.Play.blue;
import static org.sandtable.model.Side.BLUE;
import static org.sandtable.model.view.WargameScenario.COLUMNS;
import static org.sandtable.model.view.WargameScenario.MAX_UNITS;
import static org.sandtable.model.view.WargameScenario.ROWS;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

/** Scenarios at the limits of what is legal. The JVM stops a game that leaves an array or never ends. */
class ExtremesTest {
    @Property(tries = 12, seed = "1987", shrinking = ShrinkingMode.OFF)
    void classicPlaysAnyBattleByTheRules(@ForAll long seed, @ForAll boolean twoPlayers) {
        assertPlaysByTheRules("classic", seed, twoPlayers);
    }

    @Property(tries = 10, seed = "1815", shrinking = ShrinkingMode.OFF)
    void generalPlaysAnyBattleByTheRules(@ForAll long seed, @ForAll boolean twoPlayers) {
        assertPlaysByTheRules("general", seed, twoPlayers);
    }

    private static void assertPlaysByTheRules(String opponent, long seed, boolean twoPlayers) {
        var scenario = new Chaos(new Random(seed)).skirmish().scenario();
        var play =
                Play.between(opponent, opponent, scenario).start(1, twoPlayers).playSides(24);

        assertThat(play.refusals()).isEmpty();
        assertThat(scenario.squares().stream().map(play::occupantOf).filter(unit -> unit != 0))
                .containsExactlyInAnyOrderElementsOf(IntStream.range(1, WargameGivens.UNIT_IDS)
                        .filter(play::isOnMap)
                        .boxed()
                        .toList());
    }

    @Test
    void thirtyUnitsOfFullStrengthAddUpInOneBattle() {
        var play = new Skirmish()
                .everyBattleCosts(9, 9)
                .blue(IntStream.range(0, MAX_UNITS)
                        .mapToObj(i -> "AR strength 99 move 0 range 9 at " + at(1 + i % 6, 1 + i / 6))
                        .toArray(String[]::new))
                .red("GI strength 99 move 0 at [10, 10]")
                .forTwo()
                .toCombat();
        IntStream.rangeClosed(1, MAX_UNITS).forEach(number -> play.aim(blue(number), at(10, 10)));

        assertThat(play.resolve().log("battle", "attackers", "attack", "defence", "odds"))
                .containsExactly("30 2970 99 5:1");
    }

    @Test
    void afterTurn255ClassicDoesNotWaitAgainAndReplacementsStillCome() {
        var play = new Skirmish()
                .setting("replacements from turn 99 chance 1 in 1")
                .red("GI strength 9 move 1 at [1, 1] aggression 1 waits until turn 99")
                .againstClassic()
                .skipTo(256, BLUE)
                .forgetLog()
                .skipTo(257, BLUE);

        assertThat(play.log("moves")).hasSize(1);
        assertThat(play.log("replacementsArrive")).hasSize(2);
    }

    /** Draws a map of every kind of ground, and two armies whose numbers are mostly at an end of their range. */
    private static final class Chaos {
        private static final String LAND = ".0w%=HRFBA";
        private static final String WATER = "~xy";
        private static final String IMPASSABLE = "^#";

        private final Random random;
        private final String ground;
        private final List<Integer> unused;

        Chaos(Random random) {
            this.random = random;
            String kinds = LAND + WATER + IMPASSABLE + any(".", "0", "~", "w").repeat(any(0, 20, 200));
            ground = random.ints(COLUMNS * ROWS, 0, kinds.length())
                    .mapToObj(i -> kinds.substring(i, i + 1))
                    .collect(joining());
            unused = new ArrayList<>(IntStream.range(0, ground.length()).boxed().toList());
            Collections.shuffle(unused, random);
        }

        Skirmish skirmish() {
            return new Skirmish()
                    .map(ground.split("(?<=\\G.{" + COLUMNS + "})"))
                    .setting("first move " + any("blue", "red") + " player " + any("blue", "red"))
                    .setting("objectives win for " + any("both", "none", "blue"))
                    .setting(any("", "last turn 9 winner red", "last turn 999 winner blue", "obstructions clearable"))
                    .setting("replacements from turn 1 chance 1 in " + any(1, 99) + " gain " + any(1, 99))
                    .setting("base blue [1, 1] base red " + any("[1, 1]", "[22, 11]"))
                    .everyBattleCosts(any(0, 1, 9), any(0, 1, 9))
                    .blue(army())
                    .red(army());
        }

        private String[] army() {
            return Stream.generate(this::unit)
                    .limit(any(1, MAX_UNITS, MAX_UNITS))
                    .toArray(String[]::new);
        }

        private String unit() {
            int place = unused.remove(0);
            return "%s at %s strength %d move %d range %d enters turn %d aggression %d waits until turn 1 %s"
                    .formatted(
                            typeFor(ground.charAt(place)),
                            at(1 + place % COLUMNS, 1 + place / COLUMNS),
                            any(1, 9, 99),
                            any(0, 1, 6, 99),
                            any(1, 2, 9),
                            any(1, 1, 1, 3, 99),
                            any(random.nextInt(8), 4, 7),
                            any("", "", "", "", "holds [1, 1]", "holds [22, 11]"));
        }

        private String typeFor(char symbol) {
            if (LAND.indexOf(symbol) >= 0) {
                return any("GI", "EN", "AR", "GN", "AI", "AC");
            }
            return WATER.indexOf(symbol) >= 0 ? any("BT", "BT", "AI") : any("AI", "AC");
        }

        @SafeVarargs
        private <T> T any(T... choices) {
            return choices[random.nextInt(choices.length)];
        }
    }
}
