package org.sandtable.debug.values;

import java.util.Optional;

/**
 * Where two values of one type first differ.
 *
 * @param part the way there from the whole, such as {@code [3].at}; empty if the whole has no parts
 */
public record Difference(String part, Datum before, Datum after) {
    /** Empty if they are equal. */
    public static Optional<Difference> between(Datum before, Datum after) {
        return before.value().equals(after.value())
                ? Optional.empty()
                : Optional.of(new Difference("", before, after).narrowed());
    }

    /** An open array may have changed its length, and then differs as a whole. */
    private Difference narrowed() {
        for (int index = 0; index < before.partCount() && before.partCount() == after.partCount(); index++) {
            if (!before.part(index).value().equals(after.part(index).value())) {
                String way = part + Notation.selector(before.type(), index);
                return new Difference(way, before.part(index), after.part(index)).narrowed();
            }
        }
        return this;
    }
}
