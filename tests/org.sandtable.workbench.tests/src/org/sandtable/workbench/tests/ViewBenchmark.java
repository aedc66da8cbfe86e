package org.sandtable.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Listener;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sandtable.compiler.Seating;
import org.sandtable.debug.session.PlainSession;
import org.sandtable.games.Launch;
import org.sandtable.games.Project;
import org.sandtable.machine.Computer;
import org.sandtable.machine.coco.Coco3;
import org.sandtable.machine.ti.Ti99;
import org.sandtable.ui.emulator.Emulation;
import org.sandtable.ui.emulator.Emulation.State;
import org.sandtable.ui.emulator.view.EmulatorView;
import org.sandtable.workbench.tests.pages.Ui;
import org.sandtable.workbench.tests.pages.Workbench;

/**
 * The Emulator view at normal speed: first with the computer playing itself, then with a loop that draws as fast as the
 * machine can. The CPU time is the whole workbench's.
 */
class ViewBenchmark {
    private static final int LONGEST_WARM_UP = 7;
    private static final long QUIET_COMPILER_MILLIS = 60;
    private static final Duration RUNNING = Duration.ofSeconds(6);
    private static final Duration STILL = Duration.ofSeconds(2);
    private static final int LOADING_FRAMES = 900;

    @RegisterExtension
    final Workbench workbench = new Workbench();

    private final SoundCard card = new SoundCard();
    private final AtomicInteger changed = new AtomicInteger();
    private final AtomicInteger painted = new AtomicInteger();
    private Emulation emulation;
    private Control screen;
    private long framesWatched;

    @Test
    void onTheTi() throws Exception {
        measure("stratego");
    }

    @Test
    void onTheCoco() throws Exception {
        measure("invasion-north");
    }

    private void measure(String scenario) throws Exception {
        show(scenario);
        warmUp();
        String playing = watch();
        emulation.submit(ViewBenchmark::scribble);
        warmUp();
        String scribbling = watch();
        assertTrue(changed.get() > 0.95 * framesWatched, "nearly every frame differs from the last");

        pause(true);
        Thread.sleep(STILL.toMillis());
        double paused = shareOfACore(STILL);
        String onePoint = String.format(Locale.ROOT, "%.1f%% to paint one point in each frame", paintOnePoint());
        emulation.terminate();
        emulation.awaitTermination();
        Ui.run(() -> Ui.page().hideView(Ui.page().findView(EmulatorView.ID)));
        Thread.sleep(STILL.toMillis());
        String idle = String.format(Locale.ROOT, "%.1f%% with no game", shareOfACore(STILL));

        String target = "under 15%, none dropped, no gaps";
        print(scenario + ", the computer playing itself", playing, target, idle);
        print(scenario + ", drawing flat out", scribbling, target, onePoint);
        print(scenario + ", paused", String.format(Locale.ROOT, "%.1f%% of a core", paused), "none", idle);
    }

    private void show(String scenario) throws Exception {
        Project project = Project.load(Path.of(System.getProperty("sandtable.root"), "scenarios", scenario));
        var players = Seating.of(project.defaultOpponent(), project.defaultOpponent());
        var session = new PlainSession(project.build(new Launch(players, Optional.of(1L), true)));
        while (session.computer().frames() < LOADING_FRAMES) {
            session.advance();
        }
        emulation = new Emulation(scenario, session, disk -> {}, card::line);
        emulation.addListener(new Emulation.Listener() {
            @Override
            public void statusChanged() {}

            @Override
            public void pictureChanged() {
                changed.incrementAndGet();
            }
        });
        Ui.run(() -> {
            var view = (EmulatorView) Ui.page().showView(EmulatorView.ID);
            view.show(emulation);
            view.setFocus();
        });
        screen = Ui.find("the screen", () -> Optional.ofNullable(Ui.display().getFocusControl())
                .filter(Canvas.class::isInstance));
        Ui.run(() -> screen.addListener(SWT.Paint, event -> painted.incrementAndGet()));
        emulation.start();
    }

    /** Waits for Java to have compiled the workbench's start and the view, which is CPU time that is spent once. */
    private static void warmUp() throws InterruptedException {
        CompilationMXBean compiler = ManagementFactory.getCompilationMXBean();
        for (int wait = 0; wait < LONGEST_WARM_UP; wait++) {
            long before = compiler.getTotalCompilationTime();
            Thread.sleep(STILL.toMillis());
            if (wait > 0 && compiler.getTotalCompilationTime() - before < QUIET_COMPILER_MILLIS) {
                return;
            }
        }
    }

    /** Counts from one pause to another, so that no picture is on its way at either end. */
    private String watch() throws InterruptedException {
        pause(true);
        changed.set(0);
        painted.set(0);
        int gapsBefore = card.gaps();
        long framesBefore = frames();
        emulation.setPaused(false);
        double share = shareOfACore(RUNNING);
        framesWatched = frames() - framesBefore;
        pause(true);
        long late = Math.max(0, (long) (59.92 * RUNNING.toSeconds()) - framesWatched);
        String result = String.format(
                Locale.ROOT,
                "%.1f%% of a core; %d of %d new pictures dropped, %d frames behind, %d gaps in the sound",
                share,
                Math.max(0, changed.get() - painted.get()),
                changed.get(),
                late,
                card.gaps() - gapsBefore);
        assertTrue(card.hasPlayed());
        pause(false);
        return result;
    }

    /** The share of a core that the window system takes for any animation at all. */
    private double paintOnePoint() throws InterruptedException {
        Listener again = event -> screen.redraw(0, 0, 1, 1, false);
        Ui.run(() -> {
            screen.addListener(SWT.Paint, again);
            screen.redraw();
        });
        double share = shareOfACore(RUNNING);
        Ui.run(() -> screen.removeListener(SWT.Paint, again));
        return share;
    }

    private void pause(boolean on) throws InterruptedException {
        emulation.setPaused(on);
        frames();
        assertEquals(on ? State.PAUSED : State.RUNNING, emulation.state(), emulation.fault());
        Thread.sleep(200);
    }

    private long frames() {
        return emulation.ask(() -> emulation.session().computer().frames()).join();
    }

    private static double shareOfACore(Duration time) throws InterruptedException {
        Duration before = cpuTime();
        Thread.sleep(time.toMillis());
        return 100.0 * cpuTime().minus(before).toNanos() / time.toNanos();
    }

    private static Duration cpuTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }

    /** Puts a loop in the game's place, which makes a noise and changes every byte of the screen in turn. */
    private static void scribble(Computer computer) {
        if (computer instanceof Ti99 ti) {
            start(computer, 0xA000, """
                    0200 9000 D800 8400           ; the first tone on
                    0200 00%02X D800 8C02 06C0 D800 8C02  ; to the colour table
                    0201 1800 D802 8C00 0601 16FC ; fill it
                    0542 10F1                     ; and again, in the opposite colours
                    """.formatted(0x40 | ti.videoRegisters().colourTable() >> 8));
        } else {
            int block = ((Coco3) computer).raster().orElseThrow().start() / Coco3.BLOCK_SIZE;
            start(computer, 0x4000, """
                    863C B7FF23 8634 B7FF01        ; sound on
                    86%02X B7FFA0                  ; a block of the screen at $0000
                    8E0000 6380 8C2000 26F9 73FF20 ; complement it, and the DAC
                    4C 81%02X 26EB 20E7            ; and so the other three, and again
                    """.formatted(block, block + 4));
        }
    }

    private static void start(Computer computer, int address, String hex) {
        byte[] code = HexFormat.of().parseHex(hex.replaceAll(";.*|\\s", ""));
        for (int i = 0; i < code.length; i++) {
            computer.processor().poke(address + i, code[i]);
        }
        computer.processor().setRegister("PC", address);
    }

    private static void print(String what, String measured, String target, String baseline) {
        System.out.println("| Emulator view: " + String.join(" | ", what, measured, target, baseline) + " |");
    }
}
