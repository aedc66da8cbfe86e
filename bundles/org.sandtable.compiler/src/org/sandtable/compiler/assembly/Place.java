package org.sandtable.compiler.assembly;

import java.util.function.Supplier;

/** What an item may ask while it is encoded. Until the layout has settled, addresses are too low, never too high. */
public interface Place {
    int address();

    /** The item's size so far, at first 0. One that has a choice of forms must not shrink, or nothing would settle. */
    int leastSize();

    int value(Term term);

    /** Reports a fault, but only if it is still there when the layout has settled. So this always returns. */
    void require(boolean condition, Supplier<String> complaint);

    /** The value, which must fit one byte or two, signed or not. */
    default int fitted(Term term, int size) {
        int value = value(term);
        int limit = 1 << 8 * size;
        require(value >= -limit / 2 && value < limit, () -> value + " does not fit " + 8 * size + " bits.");
        return value & limit - 1;
    }
}
