package org.sandtable.orders.types;

/** An Orders type. Its layout in memory is the same on every back end, with words high byte first. */
public sealed interface Type permits Primitive, Alias, EnumType, RecordType, ArrayType, OpenArray, Unstored {
    /** As a program would spell it. */
    String spelling();

    int size();

    /** The TMS9900 cannot read a word at an odd address. */
    default int alignment() {
        return size() == 1 ? 1 : 2;
    }

    /** The type behind any aliases. */
    default Type resolved() {
        return this;
    }

    /** Whether a value is too big for a register, and is handled by its address. */
    default boolean isAggregate() {
        return false;
    }
}
