package org.sandtable.system.tests.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sandtable.compiler.Compiler;
import org.sandtable.compiler.Seating;
import org.sandtable.compiler.ir.Memo;
import org.sandtable.debug.change.OpponentCopy;
import org.sandtable.debug.change.Revision;
import org.sandtable.debug.change.SimulatedGame;
import org.sandtable.debug.history.Moment;
import org.sandtable.debug.session.DebugSession;
import org.sandtable.debug.session.PlainSession;
import org.sandtable.debug.session.Session;
import org.sandtable.debug.session.Step;
import org.sandtable.debug.session.Suspension;
import org.sandtable.games.Build;
import org.sandtable.games.BuiltIns;
import org.sandtable.games.Edition;
import org.sandtable.games.Launch;
import org.sandtable.games.Project;
import org.sandtable.machine.Computer;
import org.sandtable.machine.Computers;
import org.sandtable.orders.ModuleSet;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.system.tests.debug.Driver;
import org.sandtable.system.tests.debug.Game;

/** The debugger, with each game's own opponents. The system property {@code sandtable.minutes} shortens the hour. */
class DebuggerBenchmark {
    private static final int MINUTES = Integer.getInteger("sandtable.minutes", 60);
    private static final int FRAMES_A_MINUTE = 3600;
    private static final long SEED = 1;

    @FunctionalInterface
    private interface Work {
        void run() throws Exception;
    }

    private static double seconds(Work work) throws Exception {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e9;
    }

    private static void print(Game game, String what, String format, Object... figures) {
        System.out.printf(
                Locale.ROOT, "| " + game.folder().getFileName() + ": " + what + " | " + format + " |%n", figures);
    }

    private static Build exhibition(Game game) throws Exception {
        Project project = Project.load(game.folder());
        return project.build(
                new Launch(Seating.of(project.defaultOpponent(), project.defaultOpponent()), Optional.of(SEED), true));
    }

    private static long heap() {
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    @ParameterizedTest
    @EnumSource
    void anyPointOfAnHoursPlay(Game game) throws Exception {
        Build build = exhibition(game);
        long empty = heap();
        var driver = new Driver(DebugSession.of(build));
        var random = new Random(SEED);
        var points = new LinkedHashMap<Moment, Driver.MachineState>();
        double replay = seconds(() -> {
            for (int minute = 0; minute < MINUTES; minute++) {
                int before = random.nextInt(FRAMES_A_MINUTE);
                driver.play(before);
                points.put(driver.suspend().moment(), driver.state());
                driver.session().resume();
                driver.play(FRAMES_A_MINUTE - before);
            }
        });
        Suspension end = driver.suspend();
        assertThat(end.moment().frame()).isGreaterThanOrEqualTo((long) MINUTES * (FRAMES_A_MINUTE - 1));
        long megabytes = heap() - empty >> 20;

        var order = new ArrayList<>(points.keySet());
        Collections.shuffle(order, random);
        double slowest = 0;
        for (Moment point : order) {
            slowest = Math.max(slowest, seconds(() -> driver.goTo(point)));
            assertThat(driver.state()).isEqualTo(points.get(point));
        }
        String play = MINUTES + " minutes' play (" + end.game().decisions().size() + " decisions)";
        print(game, "slowest jump into " + play, "%.3f s | under 0.5 s | %.1f s to replay it all", slowest, replay);
        print(game, "history of " + play, "%d MB | under 200 MB | none without a debugger", megabytes);
    }

    @ParameterizedTest
    @EnumSource
    void aTurnIsPlayedAgainAfterAChange(Game game) throws Exception {
        int turn = game == Game.STRATEGO ? 150 : 10;
        Project plain = Project.load(game.folder());
        String name = game == Game.STRATEGO ? "marshal" : "general";
        Edit copy = OpponentCopy.edit(plain, name);
        var texts = new HashMap<String, String>();
        copy.files().stream()
                .filter(file -> file.endsWith(".orders"))
                .forEach(file -> texts.put(file, copy.applyTo(file, "")));
        texts.merge(copy.files().get(0), "\nvar saves: byte\n", String::concat);
        var players = Seating.of(name, name);
        var driver = new Driver(
                DebugSession.of(new SimulatedGame(Project.load(game.folder(), texts), players, SEED, false), turn));
        assertThat(driver.await().game().turn()).isEqualTo(turn);
        String original =
                driver.step(Step.DECISION).game().decision().orElseThrow().summary();

        Revision.rehearse(Project.load(game.folder(), texts), players);
        var times = new ArrayList<Double>();
        for (int save = 0; save < 9; save++) {
            // A new statement, which also moves the lines after it.
            texts.compute(
                    copy.files().get(0), (file, text) -> text.replaceFirst("(?m)^fun .*\\{$", "$0\n    saves += 1"));
            times.add(seconds(() -> {
                driver.session()
                        .playAgain(new Revision(
                                Project.load(game.folder(), texts),
                                players,
                                SEED,
                                driver.session().past()));
                driver.await();
            }));
            assertThat(driver.await().game().decision().orElseThrow().summary()).isEqualTo(original);
        }
        print(
                game,
                "from saving " + name + ", in both seats, to its first decision of turn " + turn,
                "%.2f s the first time, median of nine %.2f s | under 1 s | %.2f s to compile it with nothing kept",
                times.get(0),
                times.stream().sorted().toList().get(times.size() / 2),
                seconds(() -> compileFromCold(plain.edition(), players)));
    }

    private static void compileFromCold(Edition edition, Seating players) throws Exception {
        var modules = ModuleSet.load(List.of(), new BuiltIns(edition.game()));
        edition.compile(Compiler.compile(modules, List.of(edition.game() + ".main.main"), players), new Memo());
    }

    @ParameterizedTest
    @EnumSource
    void theEmulatorWithNoDebuggerAttached(Game game) throws Exception {
        Build build = exhibition(game);
        double bare = Double.MAX_VALUE;
        double recorded = Double.MAX_VALUE;
        for (int round = 0; round < 7; round++) {
            Computer computer = Computers.boot(build.disk());
            Session session = new PlainSession(build);
            bare = Math.min(
                    bare, seconds(() -> IntStream.range(0, FRAMES_A_MINUTE).forEach(frame -> computer.runFrame())));
            recorded = Math.min(
                    recorded, seconds(() -> IntStream.range(0, FRAMES_A_MINUTE).forEach(frame -> session.advance())));
            assertThat(Driver.MachineState.of(session.computer())).isEqualTo(Driver.MachineState.of(computer));
        }
        print(
                game,
                "an emulated minute with no debugger, best of seven",
                "%.3f s | no slower | %.3f s in a bare loop",
                recorded,
                bare);
    }
}
