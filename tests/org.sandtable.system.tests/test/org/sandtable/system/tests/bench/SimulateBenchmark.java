package org.sandtable.system.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sandtable.compiler.Seating;
import org.sandtable.games.BuildException;
import org.sandtable.games.Project;
import org.sandtable.lab.Experiment;
import org.sandtable.lab.GameList;
import org.sandtable.lab.Trial;
import org.sandtable.lab.Trial.Ground;
import org.sandtable.lab.Variant;

/** The lab's games once Java has warmed up. Each figure is the better of two runs. */
class SimulateBenchmark {
    private static final int ROUNDS = 2;

    private record Games(GameList played, double perSecond) {}

    @ParameterizedTest
    @EnumSource
    void theJvmBesideTheMachineAndTwoCoresBesideOneWhenWarm(Workload load) throws Exception {
        Games machine = best(load, Ground.MACHINE, 2);
        Games two = best(load, Ground.JVM, 2);
        Games one = best(load, Ground.JVM, 1);
        assertThat(two.played()).isEqualTo(one.played()).containsAll(machine.played());
        print(
                "%s, warm | %,.0f games a second, %.0f times | 30 times | %.1f a second on the machine",
                load.scenario, two.perSecond(), two.perSecond() / machine.perSecond(), machine.perSecond());
        print(
                "%s, two cores against one | %.2f times | 1.7 times | %.2f times for a loop of arithmetic",
                load.scenario, two.perSecond() / one.perSecond(), 2 * arithmeticSeconds(1) / arithmeticSeconds(2));
    }

    static void print(String format, Object... figures) {
        System.out.printf(Locale.ROOT, "| simulate: " + format + " |%n", figures);
    }

    private static Games best(Workload load, Ground ground, int cores) throws BuildException {
        Project project = Project.load(load.folder());
        var players = Seating.of(project.defaultOpponent(), project.defaultOpponent());
        var variant = new Variant("", project, new Trial(players, load.games(ground), 1, false, load.turns, ground));
        double fastest = 0;
        GameList played = null;
        for (int round = 0; round < ROUNDS; round++) {
            var experiment = new Experiment(List.of(variant), Set.of());
            long start = System.nanoTime();
            experiment.run(cores, () -> false, games -> {});
            fastest = Math.max(fastest, load.games(ground) / secondsSince(start));
            played = experiment.results().get(0).games();
        }
        return new Games(played, fastest);
    }

    /** Each thread does the same sum. Its four chains fill a core, so two threads that share one would show it. */
    private static double arithmeticSeconds(int threads) {
        double least = Double.MAX_VALUE;
        for (int round = 0; round < ROUNDS; round++) {
            long start = System.nanoTime();
            long[] sums = IntStream.range(0, threads)
                    .parallel()
                    .mapToLong(thread -> arithmetic())
                    .toArray();
            least = Math.min(least, secondsSince(start));
            assertThat(sums).containsOnly(sums[0]);
        }
        return least;
    }

    private static long arithmetic() {
        long a = 1;
        long b = 2;
        long c = 3;
        long d = 4;
        for (int i = 0; i < 300_000_000; i++) {
            a += a >>> 3 ^ i;
            b += b >>> 5 ^ i;
            c += c >>> 7 ^ i;
            d += d >>> 9 ^ i;
        }
        return a + b + c + d;
    }

    private static double secondsSince(long start) {
        return (System.nanoTime() - start) / 1e9;
    }
}
