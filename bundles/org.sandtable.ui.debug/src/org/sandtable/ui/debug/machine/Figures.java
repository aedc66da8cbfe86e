package org.sandtable.ui.debug.machine;

import java.util.Locale;

/** Numbers as the views write them. */
final class Figures {
    private Figures() {}

    static String count(long number) {
        return String.format(Locale.ROOT, "%,d", number);
    }

    static String share(long part, long whole) {
        return String.format(Locale.ROOT, "%.1f%%", 100.0 * part / Math.max(whole, 1));
    }

    static String milliseconds(double seconds) {
        return String.format(Locale.ROOT, "%,.1f ms", 1000 * seconds);
    }
}
