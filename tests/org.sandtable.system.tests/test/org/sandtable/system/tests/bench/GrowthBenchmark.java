package org.sandtable.system.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.LongSupplier;
import java.util.function.LongUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sandtable.compiler.Compiler;
import org.sandtable.compiler.Seating;
import org.sandtable.compiler.ir.Memo;
import org.sandtable.compiler.ir.Program;
import org.sandtable.compiler.jvm.Jvm;
import org.sandtable.debug.recording.Recording;
import org.sandtable.debug.recording.RecordingFile;
import org.sandtable.debug.session.Breakpoint;
import org.sandtable.debug.session.DebugSession;
import org.sandtable.games.Build;
import org.sandtable.games.Edition;
import org.sandtable.games.Launch;
import org.sandtable.games.Project;
import org.sandtable.model.text.SourceText;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.orders.Library;
import org.sandtable.orders.ModuleSet;
import org.sandtable.system.tests.debug.Driver;
import org.sandtable.system.tests.debug.Game;

/**
 * Ten times the input should take about ten times the time and the memory, or less. Time is that of Java's threads
 * together, so that work spread over the cores counts in full and HotSpot's own does not.
 */
class GrowthBenchmark {
    private static final int FACTOR = 10;
    private static final int WARM_UP = 2;
    private static final ThreadMXBean THREADS = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);

    /** Eight lines of Orders. */
    private static final String PASSAGE = """
                var sum%1$d: word = %1$d
                for i in 0..15 {
                    if table[i] > limit { sum%1$d += table[i] }
                    table[i] = table[i] * 3 + sum%1$d
                }
                while sum%1$d > limit { sum%1$d -= 7 }
                table[0] = sum%1$d

            """;

    /** The ways in which a module can grow. */
    private enum Shape {
        MANY_FUNCTIONS("in many functions", 1000, "fun step%1$d(limit: word) {\n" + PASSAGE + "}\n", "step%d(limit)\n"),
        ONE_FUNCTION("in one function", 80, "", PASSAGE);

        private final String words;
        private final int usualLines;
        private final String beside;
        private final String inMain;

        Shape(String words, int usualLines, String beside, String inMain) {
            this.words = words;
            this.usualLines = usualLines;
            this.beside = beside;
            this.inMain = inMain;
        }

        ModuleSet read(int lines) throws Exception {
            int parts = lines / (int) (beside + inMain).lines().count();
            String text = "rules big\nvar table: word[16]\n" + repeated(beside, parts) + "fun main(limit: word) {\n"
                    + repeated(inMain, parts) + "}\n";
            var modules = ModuleSet.load(List.of(SourceText.of(Path.of("big.orders"), text)), Library.NONE);
            assertThat(modules.problems()).isEmpty();
            return modules;
        }

        private static String repeated(String part, int times) {
            return IntStream.range(0, times).mapToObj(part::formatted).collect(Collectors.joining());
        }
    }

    /** Prepares the work for a size. The work gives what it made, whose memory is counted. */
    @FunctionalInterface
    private interface Task {
        Callable<Object> ofSize(int size) throws Exception;
    }

    private record Cost(double seconds, double megabytes) {}

    @Test
    void setups() throws Exception {
        Path folder = Game.STRATEGO.folder();
        String shipped = Files.readString(folder.resolve("stratego.setups"));
        int usual = setupsOf(Project.load(folder));
        compare(
                "checking %,d set-ups and linking them for the JVM",
                usual, count -> () -> {
                    String text = IntStream.range(0, count / usual)
                            .mapToObj(copy -> shipped.replace("setup \"", "setup \"" + copy + " "))
                            .collect(Collectors.joining("\n"));
                    Project project = Project.load(folder, Map.of("stratego.setups", text));
                    assertThat(setupsOf(project)).isEqualTo(count);
                    return List.of(project, project.matchOnJvm(Seating.of("random", "random")));
                });
    }

    private static int setupsOf(Project project) {
        return ((StrategoScenario) project.scenario().orElseThrow()).setups().size();
    }

    @ParameterizedTest
    @EnumSource
    void linesOfOrders(Shape shape) throws Exception {
        String what = " %,d lines of Orders " + shape.words;
        compare("reading and checking" + what, shape.usualLines, lines -> () -> shape.read(lines));
        compare("lowering and optimising" + what, shape.usualLines, lines -> {
            ModuleSet modules = shape.read(lines);
            return () -> compile(modules);
        });
        Map<Integer, Program> programs = Map.of(
                shape.usualLines,
                compile(shape.read(shape.usualLines)),
                FACTOR * shape.usualLines,
                compile(shape.read(FACTOR * shape.usualLines)));
        compare("JVM code for" + what, shape.usualLines, lines -> () -> Jvm.compile(programs.get(lines)));
        for (Game game : Game.values()) {
            Edition edition = Project.load(game.folder()).edition();
            compare(
                    (game == Game.STRATEGO ? "TMS9900" : "6809") + " code for" + what,
                    shape.usualLines,
                    lines -> () -> edition.compile(programs.get(lines), new Memo()));
        }
    }

    private static Program compile(ModuleSet modules) throws Exception {
        return Compiler.compile(modules, List.of("big.main"), Seating.EMPTY);
    }

    @Test
    void recordedTurns(@TempDir Path scratch) throws Exception {
        Build build = Project.load(Game.STRATEGO.folder())
                .build(new Launch(Seating.of("marshal", "marshal"), Optional.of(1L), true));
        compare("recording %d turns of Stratego", 15, turns -> () -> playedTo(turns, DebugSession.of(build)));
        compare(
                "saving, opening and replaying %d turns of Stratego",
                15, turns -> {
                    Recording recording =
                            playedTo(turns, DebugSession.of(build)).recording();
                    return () -> {
                        Path file = scratch.resolve(turns + RecordingFile.EXTENSION);
                        RecordingFile.write(recording, file);
                        return playedTo(turns, DebugSession.of(RecordingFile.read(file)));
                    };
                });
    }

    private static DebugSession playedTo(int turn, DebugSession session) {
        assertThat(new Driver(session).runTo(new Breakpoint.Turn(turn)).game().turn())
                .isEqualTo(turn);
        return session;
    }

    /** The usual size is done ten times over, so that the two measurements should be about equal. */
    private static void compare(String what, int usual, Task task) throws Exception {
        Callable<Object> smallWork = task.ofSize(usual);
        Callable<Object> largeWork = task.ofSize(FACTOR * usual);
        cost(smallWork, WARM_UP, new ArrayList<>());
        var smallResults = new ArrayList<>();
        var largeResults = new ArrayList<>();
        Cost before = cost(smallWork, FACTOR / 2, smallResults);
        Cost large = cost(largeWork, 1, largeResults);
        Cost after = cost(smallWork, FACTOR / 2, smallResults);
        long both = heap();
        largeResults.clear();
        long smallAlone = heap();
        smallResults.clear();
        double smallHeld = (smallAlone - heap()) / 1e6 / FACTOR;
        double smallSeconds = (before.seconds() + after.seconds()) / FACTOR;
        double smallAllocated = (before.megabytes() + after.megabytes()) / FACTOR;
        System.out.printf(
                Locale.ROOT,
                "| growth: %s | %.1f times the time and %.1f times the allocation; holds %.2f MB | about 10 times"
                        + " | a tenth takes %.3f s, allocates %.1f MB and holds %.2f MB |%n",
                what.formatted(FACTOR * usual),
                large.seconds() / smallSeconds,
                large.megabytes() / smallAllocated,
                (both - smallAlone) / 1e6,
                smallSeconds,
                smallAllocated,
                smallHeld);
        Reference.reachabilityFence(List.of(smallWork, largeWork));
    }

    private static Cost cost(Callable<Object> work, int times, List<Object> results) throws Exception {
        LongSupplier time = fromNowOn(THREADS::getThreadCpuTime);
        LongSupplier bytes = fromNowOn(THREADS::getThreadAllocatedBytes);
        for (int i = 0; i < times; i++) {
            results.add(work.call());
        }
        return new Cost(time.getAsLong() / 1e9, bytes.getAsLong() / 1e6);
    }

    /** Thread by thread, since an idle one may end meanwhile and take its count with it. */
    private static LongSupplier fromNowOn(LongUnaryOperator countOfThread) {
        Map<Long, Long> before = Arrays.stream(THREADS.getAllThreadIds())
                .boxed()
                .collect(Collectors.toMap(thread -> thread, countOfThread::applyAsLong));
        return () -> Arrays.stream(THREADS.getAllThreadIds())
                .map(thread -> Math.max(0, countOfThread.applyAsLong(thread) - before.getOrDefault(thread, 0L)))
                .sum();
    }

    /** Only one full collection in four is sure to leave no dead objects in place. */
    private static long heap() {
        long least = Long.MAX_VALUE;
        for (int i = 0; i < 4; i++) {
            System.gc();
            least = Math.min(
                    least,
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
        }
        return least;
    }
}
