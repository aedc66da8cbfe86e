package org.sandtable.system.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sandtable.cli.Main;
import org.sandtable.compiler.Seating;
import org.sandtable.games.BuildException;
import org.sandtable.games.Project;
import org.sandtable.lab.Experiment;
import org.sandtable.lab.GameList;
import org.sandtable.lab.Trial;
import org.sandtable.lab.Trial.Ground;
import org.sandtable.lab.Variant;
import org.sandtable.system.tests.Checkout;

/** {@code simulate} as a whole process, and its games once Java has warmed up. Memory is read from Linux. */
class SimulateBenchmark {
    private static final int ROUNDS = 2;

    /** Compiled code is kept here from one process to the next, as the launcher has it. */
    @TempDir
    static Path cache;

    @TempDir
    Path scratch;

    /** Each with its own opponent in both seats, and games for a few seconds on either ground. */
    private enum Workload {
        STRATEGO("stratego", 2000, 300, 6),
        WARGAME("invasion-north", 30, 3000, 40);

        private final String scenario;
        private final int turns;
        private final int onJvm;
        private final int onMachine;

        Workload(String scenario, int turns, int onJvm, int onMachine) {
            this.scenario = scenario;
            this.turns = turns;
            this.onJvm = onJvm;
            this.onMachine = onMachine;
        }

        int games(Ground ground) {
            return ground == Ground.JVM ? onJvm : onMachine;
        }
    }

    private record Command(double gamesPerSecond, double seconds, long peakMegabytes) {}

    private record Games(GameList played, double perSecond) {}

    @Test
    void aThousandGamesOfInvasionNorth() throws Exception {
        Command first = simulate(scratch, Workload.WARGAME, 1000, "--max-turns=30");
        Command second = simulate(scratch, Workload.WARGAME, 1000, "--max-turns=30");
        print(
                "1,000 games of Invasion North, the whole command, with no archive of classes"
                        + " | %.1f s, of which %.1f s are games | 10 s | %.1f s with no compiled code kept",
                second.seconds(), 1000 / second.gamesPerSecond(), first.seconds());
    }

    @ParameterizedTest
    @EnumSource
    void theJvmBesideTheMachineFromAColdStart(Workload load) throws Exception {
        String limit = "--max-turns=" + load.turns;
        double jvm = simulate(cache, load, load.onJvm, limit).gamesPerSecond();
        double machine =
                simulate(cache, load, load.onMachine, limit, "--on=machine").gamesPerSecond();
        print(
                "%s, %,d games in a new process | %,.0f games a second, %.0f times | 30 times"
                        + " | %.1f a second in %d games on the machine",
                load.scenario, load.onJvm, jvm, jvm / machine, machine, load.onMachine);
    }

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

    /** The games are cut to a turn, or their log would take gigabytes. */
    @ParameterizedTest
    @EnumSource(Logging.class)
    void memory(Logging logging) throws Exception {
        String[] options = logging == Logging.WITH
                ? new String[] {"--max-turns=1", "--log=/dev/null"}
                : new String[] {"--max-turns=1"};
        simulate(cache, Workload.WARGAME, 1, options);
        long few = simulate(cache, Workload.WARGAME, 1000, options).peakMegabytes();
        long many = simulate(cache, Workload.WARGAME, 100_000, options).peakMegabytes();
        print(
                "the most memory held in 100,000 short games, %s a log | %d MB | flat | %d MB in 1,000",
                logging.name().toLowerCase(Locale.ROOT), many, few);
    }

    private enum Logging {
        WITH,
        WITHOUT
    }

    private static void print(String format, Object... figures) {
        System.out.printf(Locale.ROOT, "| simulate: " + format + " |%n", figures);
    }

    private Command simulate(Path kept, Workload load, int games, String... options) throws Exception {
        var command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-Xmn128m",
                "-Dsandtable.cache=" + kept,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "simulate",
                Checkout.scenario(load.scenario).toString(),
                "--games=" + games,
                "--seed=1",
                "--json"));
        command.addAll(List.of(options));
        Path output = scratch.resolve("result.json");
        long start = System.nanoTime();
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .redirectOutput(output.toFile())
                .start();
        long peak = 0;
        while (!process.waitFor(50, TimeUnit.MILLISECONDS)) {
            peak = Math.max(peak, peakKilobytes(process));
        }
        double seconds = secondsSince(start);
        assertThat(process.exitValue()).isZero();
        JsonObject result = JsonParser.parseString(Files.readString(output)).getAsJsonObject();
        assertThat(result.get("games").getAsInt()).isEqualTo(games);
        return new Command(result.get("gamesPerSecond").getAsDouble(), seconds, peak >> 10);
    }

    private static long peakKilobytes(Process process) {
        try {
            return Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), "status")).stream()
                    .filter(line -> line.startsWith("VmHWM:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException justEnded) {
            return 0;
        }
    }

    private static Games best(Workload load, Ground ground, int cores) throws BuildException {
        Project project = Project.load(Checkout.scenario(load.scenario));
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
