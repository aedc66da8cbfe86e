package org.sandtable.compiler.m6809;

import java.util.List;
import org.sandtable.compiler.assembly.Item;

/** A function, an {@code asm fun} or a helper, compiled but without an address. */
record Piece(Linkage linkage, List<Item> code, Frame frame) {
    String name() {
        return linkage.name();
    }
}
