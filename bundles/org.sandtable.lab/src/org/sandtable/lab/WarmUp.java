package org.sandtable.lab;

import java.time.Duration;
import java.util.function.LongSupplier;

/**
 * Tells when HotSpot has done most of its compiling of a new program. Until then the code counts every branch that it
 * takes, in memory that all threads share, and two threads play a third as many games as one.
 */
final class WarmUp {
    /** A process's time is counted in hundredths of a second. */
    private static final long GLANCE = Duration.ofMillis(100).toNanos();

    /** In a workbench, other work may keep a core busy for good. */
    private static final long LONGEST = Duration.ofSeconds(2).toNanos();

    /** One core for the games, and half of one for the compiler. */
    private static final double BUSY_CORES = 1.5;

    private final LongSupplier clock;
    private final LongSupplier workDone;
    private final long start;
    private long lastGlance;
    private long workThen;

    WarmUp() {
        this(System::nanoTime, WarmUp::processTime);
    }

    /** Both are in nanoseconds. */
    WarmUp(LongSupplier clock, LongSupplier workDone) {
        this.clock = clock;
        this.workDone = workDone;
        start = clock.getAsLong();
        lastGlance = start;
        workThen = workDone.getAsLong();
    }

    private static long processTime() {
        return ProcessHandle.current()
                .info()
                .totalCpuDuration()
                .orElse(Duration.ZERO)
                .toNanos();
    }

    /** To be asked often, while one thread plays. */
    boolean isOver() {
        long now = clock.getAsLong();
        if (now - lastGlance < GLANCE) {
            return false;
        }
        long work = workDone.getAsLong();
        double busyCores = (double) (work - workThen) / (now - lastGlance);
        lastGlance = now;
        workThen = work;
        return busyCores < BUSY_CORES || now - start >= LONGEST;
    }
}
