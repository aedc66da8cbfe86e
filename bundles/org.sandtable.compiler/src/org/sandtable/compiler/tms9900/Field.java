package org.sandtable.compiler.tms9900;

/** What an operand may be, and where its bits go in the instruction's first word. */
enum Field {
    SOURCE(0, 0, 0x3F),
    DESTINATION(6, 0, 0x3F),
    REGISTER(0, 0, 15),
    SECOND_REGISTER(6, 0, 15),
    /** 0 takes the count from R0. */
    SHIFT(4, 0, 15),
    /** 16 is encoded as 0. */
    BIT_COUNT(6, 0, 16),
    VECTOR(6, 0, 15),
    CRU_BIT(0, -128, 127),
    /** Encoded as the number of words from the next instruction. */
    TARGET(0, -128, 127),
    /** Takes a word of its own. */
    IMMEDIATE(0, 0, 0);

    final int least;
    final int most;
    private final int shift;

    Field(int shift, int least, int most) {
        this.shift = shift;
        this.least = least;
        this.most = most;
    }

    boolean holds(int value) {
        return value >= least && value <= most;
    }

    int bits(int value) {
        return (value & (this == BIT_COUNT ? 0x0F : 0xFF)) << shift;
    }

    /** The bits of the first word that it takes. */
    int mask() {
        return (this == BIT_COUNT ? 0x0F : most - least) << shift;
    }

    /** The opposite of {@link #bits}. */
    int valueIn(int word) {
        int value = (word & mask()) >> shift;
        return this == BIT_COUNT && value == 0 ? most : least < 0 ? (byte) value : value;
    }
}
