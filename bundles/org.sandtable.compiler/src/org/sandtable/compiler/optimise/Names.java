package org.sandtable.compiler.optimise;

import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Width;

/** Gives out labels and locals that a function does not have yet. */
final class Names {
    private int nextLabel;
    private int nextId;

    Names(Function function) {
        nextLabel = function.blocks().stream().mapToInt(Block::label).max().orElseThrow() + 1;
        nextId = function.locals().stream().mapToInt(Local::id).max().orElse(0) + 1;
    }

    int label() {
        return nextLabel++;
    }

    Local temporary(Width width) {
        return new Local(nextId++, "t", width, false);
    }

    Local like(Local local) {
        return new Local(nextId++, local.name(), local.width(), local.pinned());
    }
}
