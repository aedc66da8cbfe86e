package org.sandtable.machine;

import java.util.BitSet;

/**
 * The machines load a disk in no time, and that takes in unpacking it: a loader's first instruction may name the
 * address at which it will have finished. A twin of the machine runs that far, and then lends its memory.
 */
public final class Unpacking {
    /** Several times what a memory full of the worst kind of data takes. */
    private static final int MOST_FRAMES = 900;

    private Unpacking() {}

    /** Whether the twin got there. If not, the real machine should run the loader, and show what goes wrong. */
    public static boolean finishes(Computer twin, int address) {
        var watched = new BitSet();
        watched.set(address);
        twin.watch(watched, reached -> true);
        Computer.Stop stop;
        do {
            stop = twin.runFrame();
        } while (stop == Computer.Stop.END_OF_FRAME && twin.frames() < MOST_FRAMES);
        return stop == Computer.Stop.WATCHER;
    }
}
