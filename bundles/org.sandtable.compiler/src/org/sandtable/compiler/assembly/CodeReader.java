package org.sandtable.compiler.assembly;

import java.util.ArrayList;
import java.util.List;
import org.sandtable.compiler.ir.Width;
import org.sandtable.compiler.run.Memory;

/** Reads one instruction's bytes in order, and collects what it refers to. */
public final class CodeReader {
    private final Memory memory;
    private final int start;
    private final List<Decoded.Reference> references = new ArrayList<>();
    private int size;

    public CodeReader(Memory memory, int start) {
        this.memory = memory;
        this.start = start;
    }

    public int next(Width width) {
        int value = memory.read(width, start + size);
        size += width.size();
        return value;
    }

    /** The address at a distance from the byte that comes next. */
    public int relative(int distance) {
        return start + size + distance & 0xFFFF;
    }

    public void refer(Decoded.Reference reference) {
        references.add(reference);
    }

    public Decoded finish(String mnemonic, String operands) {
        return new Decoded(start, size, mnemonic, operands, List.copyOf(references));
    }
}
