package org.sandtable.compiler.tms9900;

import org.sandtable.compiler.assembly.Item;
import org.sandtable.compiler.ir.Shift;

/** A function or a routine as code, and how to call it. */
record Compiled(Unit unit, Linkage linkage) implements Shift.Follower<Compiled> {
    @Override
    public Compiled shifted(Shift shift) {
        return new Compiled(unit.withItems(Item.shifted(unit.items(), shift)), linkage);
    }
}
