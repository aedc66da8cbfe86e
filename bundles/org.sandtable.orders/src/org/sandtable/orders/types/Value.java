package org.sandtable.orders.types;

import java.util.Collections;
import java.util.List;

/** A value apart from any memory: a constant, a scenario's data, or what a debugger has read. */
public sealed interface Value {
    /** A number, a bool as 0 or 1, or an enum's value by its place. */
    record Scalar(long number) implements Value {}

    record Text(String text) implements Value {}

    /** An array's elements, or a record's fields in order. */
    record Parts(List<Value> parts) implements Value {}

    /** What a variable holds before anything is stored in it. */
    static Value zero(Type type) {
        if (type.resolved() instanceof ArrayType array) {
            return new Parts(Collections.nCopies(array.length(), zero(array.element())));
        }
        if (type.resolved() instanceof RecordType record) {
            return new Parts(
                    record.members().stream().map(member -> zero(member.type())).toList());
        }
        return type.resolved() == Primitive.STRING ? new Text("") : new Scalar(0);
    }

    /** Whether memory full of zeros holds this value. */
    default boolean isBlank() {
        if (this instanceof Parts whole) {
            for (Value part : whole.parts()) {
                if (!part.isBlank()) {
                    return false;
                }
            }
            return true;
        }
        return this instanceof Scalar scalar && scalar.number() == 0;
    }
}
