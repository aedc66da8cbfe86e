package org.sandtable.ui.lab.chart;

import java.util.List;
import java.util.Optional;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.sandtable.lab.report.Words;
import org.sandtable.lab.statistics.Interval;

/** A bar for each rate, with a whisker for its interval. Rows that do not fit are left to the table beside it. */
public final class RateChart extends Chart {
    private static final int TALLEST_ROW = 48;
    private static final int TICK_GAP = 55;
    private static final int CAP = 4;

    public record Row(String label, Interval rate, Ink ink) {}

    private String title = "";
    private List<Row> rows = List.of();
    private int top;
    private int pitch = 1;

    public RateChart(Composite parent) {
        super(parent);
    }

    public void show(String newTitle, List<Row> newRows) {
        title = newTitle;
        rows = newRows;
        redraw();
    }

    @Override
    void paint(GC gc, Rectangle area) {
        if (rows.isEmpty()) {
            return;
        }
        drawTitle(gc, title + ", with 95% intervals");
        int line = gc.getFontMetrics().getHeight();
        top = line + 2 * GAP;
        int room = Math.max(0, area.height - top - line - GAP);
        pitch = Math.max(line, Math.min(TALLEST_ROW, room / rows.size()));
        int shown = Math.min(rows.size(), room / pitch);
        int bottom = top + shown * pitch;
        int labels = Math.min(
                area.width / 3,
                rows.stream()
                        .mapToInt(row -> gc.stringExtent(row.label()).x)
                        .max()
                        .orElseThrow());
        var axis = new Axis(0, 100, labels + GAP, area.width - gc.stringExtent("100.0%").x - 2 * GAP);
        for (int tick : axis.ticks(TICK_GAP)) {
            drawRule(gc, axis.at(tick), top, axis.at(tick), bottom, false);
            drawLabel(gc, tick + "%", axis.at(tick), bottom + GAP / 2 + line / 2, 0.5);
        }
        drawRule(gc, axis.at(50), top, axis.at(50), bottom, true);
        for (int i = 0; i < shown; i++) {
            Row row = rows.get(i);
            int middle = top + i * pitch + pitch / 2;
            drawLabel(gc, shorten(gc, row.label(), labels), labels, middle, 1);
            drawLabel(gc, Words.format("%.1f%%", 100 * row.rate().estimate()), area.width - GAP, middle, 1);
            drawBar(gc, axis, row, middle);
        }
    }

    private static String shorten(GC gc, String label, int width) {
        String text = label;
        for (int length = label.length(); length > 0 && gc.stringExtent(text).x > width; length -= 1 + length / 20) {
            text = label.substring(0, length - 1) + "...";
        }
        return text;
    }

    private void drawBar(GC gc, Axis axis, Row row, int middle) {
        int height = pitch * 3 / 5;
        gc.setBackground(row.ink().colour());
        gc.fillRectangle(
                axis.start(), middle - height / 2, axis.at(100 * row.rate().estimate()) - axis.start(), height);
        int low = axis.at(100 * row.rate().low());
        int high = axis.at(100 * row.rate().high());
        gc.setBackground(tone(0.9));
        gc.fillRectangle(low, middle, high - low, 1);
        gc.fillRectangle(low, middle - CAP, 1, 2 * CAP + 1);
        gc.fillRectangle(high, middle - CAP, 1, 2 * CAP + 1);
    }

    @Override
    Optional<String> tipAt(int x, int y) {
        return Optional.of(Math.floorDiv(y - top, pitch))
                .filter(index -> index >= 0 && index < rows.size())
                .map(rows::get)
                .map(row -> row.label() + ": " + Words.rate(row.rate()));
    }
}
