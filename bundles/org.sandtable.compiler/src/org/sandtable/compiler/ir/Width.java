package org.sandtable.compiler.ir;

import org.sandtable.orders.types.Type;

public enum Width {
    BYTE(1, 0xFF),
    WORD(2, 0xFFFF);

    private final int size;
    private final int mask;

    Width(int size, int mask) {
        this.size = size;
        this.mask = mask;
    }

    /** An aggregate is handled by its address, which is a word. */
    public static Width of(Type type) {
        return !type.isAggregate() && type.size() == 1 ? BYTE : WORD;
    }

    public int size() {
        return size;
    }

    public int mask() {
        return mask;
    }
}
