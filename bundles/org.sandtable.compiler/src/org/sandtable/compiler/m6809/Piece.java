package org.sandtable.compiler.m6809;

import java.util.List;
import org.sandtable.compiler.assembly.Item;
import org.sandtable.compiler.ir.Shift;

/** A function, an {@code asm fun} or a helper, compiled but without an address. */
record Piece(Linkage linkage, List<Item> code, Frame frame) implements Shift.Follower<Piece> {
    @Override
    public Piece shifted(Shift shift) {
        return new Piece(linkage, Item.shifted(code, shift), frame);
    }

    String name() {
        return linkage.name();
    }
}
