package org.sandtable.ui.lab.chart;

import java.util.List;
import java.util.stream.IntStream;

/** Maps a range of values to a run of points, which for an upright axis goes backwards. */
public record Axis(double min, double max, int start, int end) {
    /** The least of 1, 2, 5, 10, 20, 50 and so on that is not below a value. */
    public static int roundStep(double atLeast) {
        for (int power = 1; ; power *= 10) {
            for (int digit : new int[] {1, 2, 5}) {
                if (digit * power >= atLeast) {
                    return digit * power;
                }
            }
        }
    }

    /** From 0 to the first tick that is not below a value. */
    static Axis reaching(double value, int start, int end, int gap) {
        int step = new Axis(0, value, start, end).step(gap);
        return new Axis(0, Math.max(1, Math.ceil(value / step)) * step, start, end);
    }

    int at(double value) {
        return (int) Math.round(start + (value - min) / (max - min) * (end - start));
    }

    /** Round values that lie at least so many points apart. */
    List<Integer> ticks(int gap) {
        int step = step(gap);
        return IntStream.iterate((int) Math.ceil(min / step) * step, tick -> tick <= max, tick -> tick + step)
                .boxed()
                .toList();
    }

    private int step(int gap) {
        return roundStep((max - min) * gap / Math.max(gap, Math.abs(end - start)));
    }
}
