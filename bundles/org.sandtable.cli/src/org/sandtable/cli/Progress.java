package org.sandtable.cli;

import java.io.PrintWriter;
import org.sandtable.lab.report.Words;

/** A line on a terminal that counts the games. A pipe or a file gets nothing. */
final class Progress implements AutoCloseable {
    private static final long PAUSE_NANOS = 250_000_000;

    private final PrintWriter err;
    private final int total;
    private long due = System.nanoTime() + PAUSE_NANOS;
    private int done;
    private int width;

    Progress(PrintWriter err, int total) {
        this.err = err;
        this.total = total;
    }

    void step() {
        done++;
        if (System.nanoTime() - due > 0 && System.console() != null) {
            due = System.nanoTime() + PAUSE_NANOS;
            show(Words.format("%,d of %s; Ctrl-C stops with the results so far", done, Words.games(total)));
        }
    }

    /** Makes way for other output. */
    void clear() {
        if (width > 0) {
            show(" ".repeat(width));
            width = 0;
        }
    }

    private void show(String line) {
        width = line.length();
        err.print("\r" + line + "\r");
        err.flush();
    }

    @Override
    public void close() {
        clear();
    }
}
