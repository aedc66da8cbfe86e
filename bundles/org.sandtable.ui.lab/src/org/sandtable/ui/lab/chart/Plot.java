package org.sandtable.ui.lab.chart;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.sandtable.lab.statistics.Interval;

/** Some series over the same values of x, which rise. */
public record Plot(String title, String xLabel, Style style, List<Integer> xs, List<Series> series) {
    public enum Style {
        LINES,
        /** Each bar reaches back to the x before it. */
        STACKED_BARS,
        /** Percentages, as points with their intervals. */
        ESTIMATES
    }

    /** @param ys one for each x */
    public record Series(String name, Ink ink, List<Interval> ys) {
        /** Of values that are exact. */
        public static Series of(String name, Ink ink, DoubleStream ys) {
            return new Series(name, ink, ys.mapToObj(y -> new Interval(y, y, y)).toList());
        }
    }

    double highest() {
        return switch (style) {
            case ESTIMATES -> 100;
            case LINES ->
                IntStream.range(0, xs.size())
                        .mapToDouble(i -> at(i).max().orElse(0))
                        .max()
                        .orElse(0);
            case STACKED_BARS ->
                IntStream.range(0, xs.size())
                        .mapToDouble(i -> at(i).sum())
                        .max()
                        .orElse(0);
        };
    }

    private DoubleStream at(int index) {
        return series.stream().mapToDouble(each -> each.ys().get(index).estimate());
    }
}
