package org.sandtable.compiler.lower;

import org.sandtable.orders.typing.Types;

/** What translating a part of a function needs. Inside a {@code seat} block it has another owner. */
record Context(Lowering program, Owner owner, Frame frame, Blocks code) {
    Context as(Owner seat) {
        return new Context(program, seat, frame, code);
    }

    Types types() {
        return program.types();
    }
}
