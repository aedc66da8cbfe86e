package org.sandtable.compiler.ir;

import org.sandtable.orders.types.Type;
import org.sandtable.orders.types.Value;

/**
 * Something with an address. Two globals are the same if their names are.
 *
 * @param name as {@code module.name}, after {@code blue:} or {@code red:} for a seat's copy
 * @param initial ignored for {@link Storage#GIVEN} and {@link Storage#FRAME}
 */
public record Global(String name, Type type, Storage storage, Value initial) {
    public enum Storage {
        VARIABLE,
        CONSTANT,
        /** A constant whose value arrives at link time. */
        GIVEN,
        /** One function's array, record or variable passed by reference. Its content is lost between calls. */
        FRAME
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Global global && name.equals(global.name);
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
