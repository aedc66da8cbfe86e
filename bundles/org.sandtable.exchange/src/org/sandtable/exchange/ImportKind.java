package org.sandtable.exchange;

import java.util.Locale;

/** What a file can become. */
public enum ImportKind {
    UNIT,
    TERRAIN,
    SPLASH,
    MAP,
    FORCES;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
