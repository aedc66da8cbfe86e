package org.sandtable.machine;

import java.util.BitSet;
import java.util.Optional;

/** An emulated computer. It is deterministic, and belongs to one thread at a time. */
public interface Computer {
    /** Samples a second in {@link #takeSound}. */
    int SAMPLE_RATE = 44_100;

    /** Why {@link #runFrame} came back. */
    enum Stop {
        END_OF_FRAME,
        WATCHER,
        HALTED
    }

    /** Is told of a watched address just before the instruction there runs. */
    @FunctionalInterface
    interface Watcher {
        /** Returns whether to stop there. The next run begins with that instruction, without asking again. */
        boolean stopsAt(int address);
    }

    /** Everything that decides how the computer goes on, disk included. It never changes, so it can be reused. */
    interface Snapshot {}

    /** Runs to the end of the current video frame. */
    Stop runFrame();

    /** Why the computer runs no further, once it does not. */
    Optional<Halt> halt();

    /** Draws what the monitor shows now. The result is valid until the next call. */
    Picture picture();

    /** The mono sound of the frame that ended last. A run that never asks for it does not pay for it. */
    short[] takeSound();

    Keyboard keyboard();

    Processor processor();

    /** A copy of the disk in the drive, with whatever the program has written to it. */
    byte[] disk();

    double framesPerSecond();

    /** Frames completed since power-on. */
    long frames();

    /** Emulated time since power-on. */
    double seconds();

    /** Replaces the watched addresses. With none, watching costs nothing. */
    void watch(BitSet addresses, Watcher watcher);

    Snapshot snapshot();

    void restore(Snapshot snapshot);
}
