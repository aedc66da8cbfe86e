package org.sandtable.workbench.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.sandtable.model.Square;
import org.sandtable.scenario.edit.Shapes;
import org.sandtable.ui.editors.board.GridCanvas;
import org.sandtable.workbench.tests.pages.Board;
import org.sandtable.workbench.tests.pages.DesignPage;
import org.sandtable.workbench.tests.pages.Hands;
import org.sandtable.workbench.tests.pages.IconsPage;
import org.sandtable.workbench.tests.pages.MapDesign;
import org.sandtable.workbench.tests.pages.Ui;
import org.sandtable.workbench.tests.pages.Workbench;

/**
 * How soon a stroke shows in Invasion North, which fills every terrain slot: from the mouse event reaching the
 * workbench until the canvas has been painted. The baseline is a repaint of the same canvas with nothing to work out.
 */
class StrokeBenchmark {
    private static final int FRAME_MS = 16;
    private static final int WARM_UP_STROKES = 3;
    private static final int STROKES = 8;

    @RegisterExtension
    final Workbench workbench = new Workbench();

    @Test
    void roadsOnTheMapUnderEveryOverlay() throws Exception {
        var page = new MapDesign(workbench.copyOf("invasion-north"), "battlefield.map");
        Stream.of("Both Armies", "Movement Costs", "Combat Modifiers").forEach(page::tool);
        page.choose("road_ew");
        measure("map editor", page, page.board(0));
    }

    @Test
    void pixelsInAnIcon() throws Exception {
        var page = new DesignPage(workbench.copyOf("invasion-north"), "terrain.icons");
        measure("icon editor", page, page.board(0));
    }

    @Test
    void pixelsInTheLargestPicture() throws Exception {
        var page = new IconsPage(workbench.copyOf("stratego"), "splash.icons").ink('D');
        measure("icon editor, a 256 by 192 picture", page, page.easel());
    }

    private static void measure(String editor, DesignPage page, Board board) {
        var watch = new Stopwatch(board.canvas());
        Ui.run(watch::start);
        String original = page.text();
        for (int stroke = 0; stroke < WARM_UP_STROKES + STROKES; stroke++) {
            if (stroke == WARM_UP_STROKES) {
                Ui.run(watch.times::clear);
            }
            watch.stroke(board, Shapes.path(new Square(1, 1 + stroke % 4), new Square(12, 11 - stroke % 3)));
            assertNotEquals(original, page.text());
            Hands.press(SWT.CTRL, 'z');
            Ui.await("the undo", () -> page.text().equals(original));
            Ui.await("the checks to end", Job.getJobManager()::isIdle);
            watch.repaint();
        }
        Ui.run(watch::stop);
        assertEquals(STROKES, watch.times.get(Moment.RELEASE).size());
        report(editor + ", a press or drag", watch, Moment.DRAG, "target " + FRAME_MS + " ms");
        report(editor + ", the release: edit, reparse and paint", watch, Moment.RELEASE, "the stroke shows already");
    }

    private static void report(String what, Stopwatch watch, Moment moment, String target) {
        System.out.printf(
                Locale.ROOT,
                "| %s | median %.1f ms (CPU %.1f), 95%% within %.1f ms | %s | a plain repaint: %.1f ms (CPU %.1f) |%n",
                what,
                watch.percentile(moment, 50, Lap::wall),
                watch.percentile(moment, 50, Lap::cpu),
                watch.percentile(moment, 95, Lap::wall),
                target,
                watch.percentile(Moment.REPAINT, 50, Lap::wall),
                watch.percentile(Moment.REPAINT, 50, Lap::cpu));
    }

    /** In nanoseconds. */
    private record Lap(long wall, long cpu) {
        static Lap now() {
            return new Lap(
                    System.nanoTime(), ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime());
        }

        Lap since(Lap start) {
            return new Lap(wall - start.wall, cpu - start.cpu);
        }
    }

    private enum Moment {
        DRAG,
        RELEASE,
        REPAINT
    }

    /** Times each event until the end of the paint that follows it. It runs on the UI thread. */
    private static final class Stopwatch {
        private static final int[] MOUSE = {SWT.MouseDown, SWT.MouseMove, SWT.MouseUp};

        final Map<Moment, List<Lap>> times = new EnumMap<>(Moment.class);
        private final GridCanvas canvas;
        private final Listener filter = this::mouse;
        private Moment running;
        private Lap since;

        Stopwatch(GridCanvas canvas) {
            this.canvas = canvas;
        }

        void start() {
            IntStream.of(MOUSE).forEach(type -> Ui.display().addFilter(type, filter));
            canvas.addListener(SWT.Paint, event -> painted());
        }

        void stop() {
            IntStream.of(MOUSE).forEach(type -> Ui.display().removeFilter(type, filter));
        }

        void stroke(Board board, List<Square> way) {
            board.drag(way.toArray(Square[]::new));
            Ui.await("the paint", () -> running == null);
        }

        void repaint() {
            Ui.run(() -> {
                begin(Moment.REPAINT);
                canvas.redraw();
            });
            Ui.await("the paint", () -> running == null);
        }

        private void mouse(Event event) {
            boolean moved = canvas.isPenDown()
                    && !canvas.grid().nearest(event.x, event.y).equals(canvas.cursor());
            if (event.widget == canvas && (event.type != SWT.MouseMove || moved)) {
                begin(event.type == SWT.MouseUp ? Moment.RELEASE : Moment.DRAG);
            }
        }

        /** Of events that share a paint, the first has waited longest. */
        private void begin(Moment moment) {
            if (running != moment) {
                running = moment;
                since = Lap.now();
            }
        }

        private void painted() {
            if (running != null) {
                times.computeIfAbsent(running, any -> new ArrayList<>())
                        .add(Lap.now().since(since));
                running = null;
            }
        }

        double percentile(Moment moment, int percent, Function<Lap, Long> clock) {
            List<Long> sorted = times.get(moment).stream().map(clock).sorted().toList();
            return sorted.get((sorted.size() - 1) * percent / 100) / 1e6;
        }
    }
}
