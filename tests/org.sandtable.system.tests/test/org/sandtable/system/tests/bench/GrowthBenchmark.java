package org.sandtable.system.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sandtable.compiler.Compiler;
import org.sandtable.compiler.Seating;
import org.sandtable.compiler.ir.Memo;
import org.sandtable.compiler.ir.Program;
import org.sandtable.debug.session.Breakpoint;
import org.sandtable.debug.session.DebugSession;
import org.sandtable.games.Build;
import org.sandtable.games.Edition;
import org.sandtable.games.Launch;
import org.sandtable.games.Project;
import org.sandtable.model.text.SourceText;
import org.sandtable.orders.Library;
import org.sandtable.orders.ModuleSet;
import org.sandtable.system.tests.debug.Driver;
import org.sandtable.system.tests.debug.Game;

/** Ten times the input should take about ten times the time and the memory, or less. */
class GrowthBenchmark {
    private static final int ROUNDS = 3;

    /** Ten lines of Orders. */
    private static final String FUNCTION = """
            fun step%1$d(limit: word): word {
                var sum: word = %1$d
                for i in 0..15 {
                    if table[i] > limit { sum += table[i] }
                    table[i] = table[i] * 3 + sum
                }
                while sum > limit { sum -= 7 }
                return sum
            }

            """;

    /** Gives what it made, whose memory is counted. */
    @FunctionalInterface
    private interface Work {
        Object run(int size) throws Exception;
    }

    private record Cost(double seconds, double megabytes) {}

    @Test
    void setups() throws Exception {
        String shipped = Files.readString(Game.STRATEGO.folder().resolve("stratego.setups"));
        compare(
                "reading and checking %d times Stratego's set-ups",
                1, copies -> {
                    String text = IntStream.range(0, copies)
                            .mapToObj(copy -> shipped.replace("setup \"", "setup \"" + (copy == 0 ? "" : copy + " ")))
                            .collect(Collectors.joining("\n"));
                    Project project = Project.load(Game.STRATEGO.folder(), Map.of("stratego.setups", text));
                    assertThat(project.hasErrors()).as("%s", project.problems()).isFalse();
                    return project;
                });
    }

    @Test
    void linesOfOrders() throws Exception {
        for (Game game : Game.values()) {
            Edition edition = Project.load(game.folder()).edition();
            compare("compiling %d lines of Orders for " + edition.game(), 500, lines -> {
                int functions = lines / (int) FUNCTION.lines().count();
                String text = IntStream.range(0, functions)
                        .mapToObj(FUNCTION::formatted)
                        .collect(Collectors.joining("", "rules big\nvar table: word[16]\n", ""));
                String main = IntStream.range(0, functions)
                        .mapToObj("table[0] = step%d(table[1])\n"::formatted)
                        .collect(Collectors.joining("", "fun main() {\n", "}"));
                var source = SourceText.of(game.folder().resolve("big.orders"), text + main);
                var modules = ModuleSet.load(List.of(source), Library.NONE);
                var nobody = new Seating(Optional.empty(), Optional.empty());
                Program program = Compiler.compile(modules, List.of("big.main"), nobody);
                assertThat(program.toString()).contains(functions - 1 + "");
                return List.of(modules, edition.compile(program, new Memo()));
            });
        }
    }

    @Test
    void recordedTurns() throws Exception {
        Project project = Project.load(Game.STRATEGO.folder());
        Build build = project.build(new Launch(Seating.of("marshal", "marshal"), Optional.of(1L), true));
        compare(
                "recording %d turns of Stratego",
                15, turns -> {
                    var driver = new Driver(DebugSession.of(build));
                    assertThat(driver.runTo(new Breakpoint.Turn(turns)).game().turn())
                            .isEqualTo(turns);
                    return driver;
                });
    }

    private static void compare(String what, int usual, Work work) throws Exception {
        Cost large = cost(work, 10 * usual);
        Cost small = cost(work, usual);
        System.out.printf(
                Locale.ROOT,
                "| growth: %s | %.1f times the time, %.1f times the memory | about 10 | a tenth: %.3f s, %.1f MB |%n",
                what.formatted(10 * usual),
                large.seconds() / small.seconds(),
                large.megabytes() / small.megabytes(),
                small.seconds(),
                small.megabytes());
    }

    /** The best time of a few rounds, and the mean memory that their results hold. */
    private static Cost cost(Work work, int size) throws Exception {
        double best = Double.MAX_VALUE;
        var results = new ArrayList<Object>();
        for (int round = 0; round < ROUNDS; round++) {
            long start = System.nanoTime();
            results.add(work.run(size));
            best = Math.min(best, (System.nanoTime() - start) / 1e9);
        }
        long holding = heap();
        results.clear();
        return new Cost(best, (holding - heap()) / 1e6 / ROUNDS);
    }

    private static long heap() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
