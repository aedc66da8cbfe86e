package org.sandtable.lab.report;

import java.util.Locale;
import org.sandtable.games.Match.Outcome;
import org.sandtable.lab.statistics.Interval;

/** How the lab speaks of its figures. */
public final class Words {
    private Words() {}

    public static String format(String format, Object... values) {
        return String.format(Locale.ROOT, format, values);
    }

    public static String outcome(Outcome outcome) {
        return switch (outcome) {
            case BLUE_WINS -> "Blue wins";
            case RED_WINS -> "Red wins";
            case DRAW -> "Drawn";
            case UNDECIDED -> "Undecided";
        };
    }

    /** As in "62% (58% to 66%)". */
    public static String rate(Interval rate) {
        return format("%.0f%% (%.0f%% to %.0f%%)", 100 * rate.estimate(), 100 * rate.low(), 100 * rate.high());
    }

    public static String games(long count) {
        return format("%,d game%s", count, count == 1 ? "" : "s");
    }
}
