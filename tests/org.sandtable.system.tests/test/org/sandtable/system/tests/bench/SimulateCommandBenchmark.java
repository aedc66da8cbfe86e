package org.sandtable.system.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.system.tests.bench.SimulateBenchmark.print;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sandtable.system.tests.OwnProcess;

/** {@code simulate} as a whole process, whose memory is read from Linux. */
class SimulateCommandBenchmark {
    /** Compiled code is kept here from one process to the next, as the launcher has it. */
    @TempDir
    static Path cache;

    @TempDir
    Path scratch;

    private record Command(double gamesPerSecond, double seconds, long peakMegabytes) {}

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

    /** The games are cut to a turn, so that so many take seconds. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void memory(boolean logs) throws Exception {
        String[] options = logs ? new String[] {"--max-turns=1", "--log=/dev/null"} : new String[] {"--max-turns=1"};
        // Compiling would take memory of its own.
        simulate(cache, Workload.WARGAME, 1, options);
        long few = simulate(cache, Workload.WARGAME, 1000, options).peakMegabytes();
        long many = simulate(cache, Workload.WARGAME, 100_000, options).peakMegabytes();
        print(
                "the most memory held in 100,000 short games, %s a log | %d MB | flat | %d MB in 1,000",
                logs ? "with" : "without", many, few);
    }

    private Command simulate(Path kept, Workload load, int games, String... options) throws Exception {
        var command =
                new ArrayList<Object>(List.of("simulate", load.folder(), "--games=" + games, "--seed=1", "--json"));
        command.addAll(List.of(options));
        Path output = scratch.resolve("result.json");
        long start = System.nanoTime();
        Process process = OwnProcess.sandtable(kept, command.toArray())
                .redirectOutput(output.toFile())
                .start();
        long peak = 0;
        while (!process.waitFor(50, TimeUnit.MILLISECONDS)) {
            peak = Math.max(peak, peakKilobytes(process));
        }
        double seconds = (System.nanoTime() - start) / 1e9;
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
}
