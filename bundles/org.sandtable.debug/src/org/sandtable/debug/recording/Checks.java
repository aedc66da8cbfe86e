package org.sandtable.debug.recording;

import org.sandtable.compiler.link.Region;
import org.sandtable.compiler.run.Memory;

/** What a file from a stranger must keep to. A check that fails throws an {@link IllegalArgumentException}. */
final class Checks {
    /** For types and operand trees, which are read by recursion. */
    static final int DEEPEST = 1000;

    /** For what one variable or one event unfolds into when it is read whole: sixteen for each byte of memory. */
    static final int MOST_VALUES = 16 * Memory.SIZE;

    private Checks() {}

    static void require(boolean condition, String what) {
        if (!condition) {
            throw new IllegalArgumentException("bad " + what);
        }
    }

    static int address(int number) {
        require(number >= 0 && number < Memory.SIZE, "address");
        return number;
    }

    static Region region(int start, int end) {
        require(start >= 0 && start <= end && end <= Memory.SIZE, "range of addresses");
        return new Region(start, end);
    }
}
