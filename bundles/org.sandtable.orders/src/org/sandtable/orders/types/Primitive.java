package org.sandtable.orders.types;

import java.util.Locale;

public enum Primitive implements Type {
    BOOL(1, 0, 1),
    BYTE(1, 0, 0xFF),
    WORD(2, 0, 0xFFFF),
    INT(2, Short.MIN_VALUE, Short.MAX_VALUE),
    /** The address of a length byte, which the characters follow. */
    STRING(2, 0, 0xFFFF);

    private final int size;
    private final int min;
    private final int max;

    Primitive(int size, int min, int max) {
        this.size = size;
        this.min = min;
        this.max = max;
    }

    @Override
    public String spelling() {
        return name().toLowerCase(Locale.ROOT);
    }

    @Override
    public int size() {
        return size;
    }

    public int min() {
        return min;
    }

    public int max() {
        return max;
    }

    public boolean holds(long number) {
        return number >= min && number <= max;
    }

    /** The value whose low bits are those of {@code number}. */
    public int wrap(long number) {
        return this == INT ? (short) number : (int) number & max;
    }
}
