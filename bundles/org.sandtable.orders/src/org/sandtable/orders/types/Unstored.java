package org.sandtable.orders.types;

/** The types that an expression can have but a variable cannot. */
public enum Unstored implements Type {
    /** An exact constant, which takes the type of whatever it meets. */
    NUMBER("number"),
    /** Arithmetic on bytes and constants alone: worked out as an int, yet welcome in a byte or a word. */
    BYTE_ARITHMETIC("number"),
    NOTHING("nothing"),
    /** The type of a mistake that has been reported. It fits everywhere, so that one mistake gets one message. */
    UNKNOWN("unknown");

    private final String spelling;

    Unstored(String spelling) {
        this.spelling = spelling;
    }

    @Override
    public String spelling() {
        return spelling;
    }

    @Override
    public int size() {
        return 2;
    }
}
