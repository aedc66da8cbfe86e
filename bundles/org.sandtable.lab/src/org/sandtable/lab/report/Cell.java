package org.sandtable.lab.report;

import java.util.Locale;

/** One value of a {@link Sheet}. */
public sealed interface Cell extends Comparable<Cell> {
    /** As a person reads it. */
    String shown();

    record Text(String shown) implements Cell {}

    /** @param value not a number where there is none, as for the mean of nothing */
    record Figure(double value, String format) implements Cell {
        @Override
        public String shown() {
            return Double.isNaN(value) ? "" : String.format(Locale.ROOT, format, value);
        }
    }

    static Cell text(Object value) {
        return new Text(value.toString());
    }

    static Cell whole(long value) {
        return new Figure(value, "%.0f");
    }

    static Cell mean(double value) {
        return new Figure(value, "%.1f");
    }

    static Cell fine(double value) {
        return new Figure(value, "%.3f");
    }

    /** @param share from 0 to 1 */
    static Cell percent(double share) {
        return mean(100 * share);
    }

    @Override
    default int compareTo(Cell other) {
        return this instanceof Figure one && other instanceof Figure another
                ? Double.compare(one.value(), another.value())
                : shown().compareToIgnoreCase(other.shown());
    }
}
