package org.sandtable.system.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.ToDoubleFunction;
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

/** The lab's games once Java has warmed up. The host's speed drifts, so the things compared take turns. */
class SimulateBenchmark {
    private record Games(GameList played, double perSecond) {}

    private record Round(Games machine, Games one, Games two, double sumsOnOne, double sumsOnTwo) {}

    @ParameterizedTest
    @EnumSource
    void theJvmBesideTheMachineAndTwoCoresBesideOneWhenWarm(Workload load) throws Exception {
        Project project = Project.load(load.folder());
        var rounds = new ArrayList<Round>();
        while (rounds.size() < Jmh.ROUNDS) {
            var round = new Round(
                    play(project, load, Ground.MACHINE, 2),
                    play(project, load, Ground.JVM, 1),
                    play(project, load, Ground.JVM, 2),
                    sumsPerSecond(1),
                    sumsPerSecond(2));
            assertThat(round.two.played).isEqualTo(round.one.played).containsAll(round.machine.played);
            rounds.add(round);
        }
        double machine = best(rounds, round -> round.machine.perSecond);
        double two = best(rounds, round -> round.two.perSecond);
        print(
                "%s, warm | %,.0f games a second, %.0f times | 30 times | %.1f a second on the machine",
                load.scenario, two, two / machine, machine);
        print(
                "%s, two cores against one | %.2f times | 1.7 times | %.2f times for a loop of arithmetic",
                load.scenario,
                two / best(rounds, round -> round.one.perSecond),
                best(rounds, Round::sumsOnTwo) / best(rounds, Round::sumsOnOne));
    }

    static void print(String format, Object... figures) {
        System.out.printf(Locale.ROOT, "| simulate: " + format + " |%n", figures);
    }

    private static double best(List<Round> rounds, ToDoubleFunction<Round> speed) {
        return rounds.stream().mapToDouble(speed).max().orElseThrow();
    }

    private static Games play(Project project, Workload load, Ground ground, int cores) throws BuildException {
        var players = Seating.of(project.defaultOpponent(), project.defaultOpponent());
        var variant = new Variant("", project, new Trial(players, load.games(ground), 1, false, load.turns, ground));
        var experiment = new Experiment(List.of(variant), Set.of());
        long start = System.nanoTime();
        experiment.run(cores, () -> false, games -> {});
        double perSecond = load.games(ground) / secondsSince(start);
        return new Games(experiment.results().get(0).games(), perSecond);
    }

    /** Each thread does the same sum. Its four chains fill a core, so two threads that share one would show it. */
    private static double sumsPerSecond(int threads) {
        long start = System.nanoTime();
        long[] sums = IntStream.range(0, threads)
                .parallel()
                .mapToLong(thread -> arithmetic())
                .toArray();
        double perSecond = threads / secondsSince(start);
        assertThat(sums).containsOnly(sums[0]);
        return perSecond;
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
