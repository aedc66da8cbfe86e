package org.sandtable.compiler.link;

import org.sandtable.compiler.ir.Width;

/** Where a local is kept. */
public sealed interface Home {
    /** A CPU register, by its data-sheet name. It holds exactly the local's value. */
    record Register(String name) implements Home {}

    record Cell(int address, Width width) implements Home {}
}
