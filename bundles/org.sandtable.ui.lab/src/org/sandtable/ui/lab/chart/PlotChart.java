package org.sandtable.ui.lab.chart;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.sandtable.lab.report.Words;
import org.sandtable.lab.statistics.Interval;

/** Draws a {@link Plot}. */
public final class PlotChart extends Chart {
    private static final int X_TICK_GAP = 45;
    private static final int Y_TICK_GAP = 26;
    private static final int SWATCH = 9;
    private static final int DOT = 7;
    private static final int BAND_OPACITY = 55;

    private Optional<Plot> shown = Optional.empty();
    private Axis across = new Axis(0, 1, 0, 1);
    private Axis up = across;

    public PlotChart(Composite parent) {
        super(parent);
    }

    public void show(Plot plot) {
        shown = Optional.of(plot).filter(any -> !plot.xs().isEmpty());
        redraw();
    }

    @Override
    void paint(GC gc, Rectangle area) {
        shown.ifPresent(plot -> {
            drawTitle(gc, plot.title());
            int line = gc.getFontMetrics().getHeight();
            drawLegend(gc, plot, line + line / 2);
            drawAxes(gc, plot, area, line);
            if (plot.style() == Plot.Style.STACKED_BARS) {
                drawBars(gc, plot);
            } else {
                plot.series().forEach(series -> drawLine(gc, plot, series));
            }
        });
    }

    private void drawLegend(GC gc, Plot plot, int middle) {
        int x = 0;
        for (Plot.Series series : plot.series()) {
            gc.setBackground(series.ink().colour());
            gc.fillRectangle(x, middle - SWATCH / 2, SWATCH, SWATCH);
            drawLabel(gc, series.name(), x + SWATCH + GAP / 2, middle, 0);
            x += SWATCH + gc.stringExtent(series.name()).x + 3 * GAP;
        }
    }

    private void drawAxes(GC gc, Plot plot, Rectangle area, int line) {
        int bottom = area.height - 2 * line - GAP;
        up = Axis.reaching(plot.highest(), bottom, Math.min(bottom - 1, 2 * line + 2 * GAP), Y_TICK_GAP);
        int left = gc.stringExtent(Words.format("%,.0f", up.max())).x + GAP;
        int first = plot.xs().get(0);
        int last = plot.xs().get(plot.xs().size() - 1);
        int right = Math.max(left + 1, area.width - 3 * GAP);
        double margin = plot.style() == Plot.Style.ESTIMATES || first == last ? Math.max(1, last - first) * 0.03 : 0;
        across = plot.style() == Plot.Style.STACKED_BARS
                ? new Axis(0.5, last + 0.5, left, right)
                : new Axis(first - margin, last + margin, left, right);
        for (int tick : up.ticks(Y_TICK_GAP)) {
            drawRule(gc, left, up.at(tick), right, up.at(tick), tick == 0);
            drawLabel(gc, Words.format("%,d", tick), left - GAP, up.at(tick), 1);
        }
        if (plot.style() == Plot.Style.ESTIMATES) {
            drawRule(gc, left, up.at(50), right, up.at(50), true);
        }
        for (int tick : across.ticks(X_TICK_GAP)) {
            drawRule(gc, across.at(tick), bottom, across.at(tick), bottom + GAP / 2, true);
            drawLabel(gc, Integer.toString(tick), across.at(tick), bottom + GAP + line / 2, 0.5);
        }
        drawLabel(gc, plot.xLabel(), (left + right) / 2, area.height - line / 2 - 1, 0.5);
    }

    private void drawBars(GC gc, Plot plot) {
        for (int i = 0; i < plot.xs().size(); i++) {
            int left = across.at((i == 0 ? 0 : plot.xs().get(i - 1)) + 0.5);
            int width = Math.max(1, across.at(plot.xs().get(i) + 0.5) - left - 1);
            double base = 0;
            for (Plot.Series series : plot.series()) {
                double top = base + series.ys().get(i).estimate();
                gc.setBackground(series.ink().colour());
                gc.fillRectangle(left, up.at(top), width, up.at(base) - up.at(top));
                base = top;
            }
        }
    }

    private void drawLine(GC gc, Plot plot, Plot.Series series) {
        int count = plot.xs().size();
        gc.setForeground(series.ink().colour());
        gc.setBackground(series.ink().colour());
        int[] line = points(plot, series, IntStream.range(0, count), Interval::estimate);
        if (plot.style() == Plot.Style.ESTIMATES || count == 1) {
            int[] highs = points(plot, series, IntStream.range(0, count), Interval::high);
            int[] lows = points(plot, series, IntStream.range(0, count).map(i -> count - 1 - i), Interval::low);
            gc.setAlpha(BAND_OPACITY);
            gc.fillPolygon(
                    IntStream.concat(Arrays.stream(highs), Arrays.stream(lows)).toArray());
            gc.setAlpha(255);
            for (int i = 0; i < line.length; i += 2) {
                gc.fillOval(line[i] - DOT / 2, line[i + 1] - DOT / 2, DOT, DOT);
            }
        }
        gc.setLineWidth(2);
        gc.drawPolyline(line);
    }

    private int[] points(Plot plot, Plot.Series series, IntStream indexes, ToDoubleFunction<Interval> y) {
        return indexes.flatMap(i -> IntStream.of(
                        across.at(plot.xs().get(i)),
                        up.at(y.applyAsDouble(series.ys().get(i)))))
                .toArray();
    }

    @Override
    Optional<String> tipAt(int x, int y) {
        return shown.map(plot -> {
            boolean bars = plot.style() == Plot.Style.STACKED_BARS;
            double halfBar = bars ? (plot.xs().get(0) - 1) / 2.0 : 0;
            int nearest = IntStream.range(0, plot.xs().size())
                    .boxed()
                    .min(Comparator.comparingInt(
                            i -> Math.abs(across.at(plot.xs().get(i) - halfBar) - x)))
                    .orElseThrow();
            int at = plot.xs().get(nearest);
            return plot.series().stream()
                    .map(series -> series.name() + ": "
                            + describe(plot.style(), series.ys().get(nearest)))
                    .collect(Collectors.joining(
                            "\n",
                            halfBar > 0
                                    ? "From " + (at - plot.xs().get(0) + 1) + " to " + at + "\n"
                                    : "At " + at + "\n",
                            ""));
        });
    }

    private static String describe(Plot.Style style, Interval y) {
        return switch (style) {
            case LINES -> Words.format("%.1f", y.estimate());
            case STACKED_BARS -> Words.format("%,.0f", y.estimate());
            case ESTIMATES -> Words.format("%.1f%% (%.1f to %.1f)", y.estimate(), y.low(), y.high());
        };
    }
}
