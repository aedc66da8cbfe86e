package org.sandtable.machine.coco;

import org.sandtable.machine.coco.Registers.Cell;

/** A decoded 6809 instruction. */
final class Instruction {
    /**
     * Every addressing mode is an offset from a base. An immediate value, a postbyte or the target of a branch is an
     * offset from a base that is always 0.
     *
     * @param immediate whether the address is itself the operand
     * @param indexing null unless the mode does more than add the offset
     */
    record Mode(int cycles, Cell base, int offset, boolean immediate, Indexing indexing) {}

    /**
     * @param step what is added to the base for good, once the address is formed
     * @param accumulator A, B or D, to be added to the address; or null
     */
    record Indexing(int step, Register accumulator, boolean indirect) {}

    /**
     * The one opcode that stands for all that do the same, whatever their register, mode or prefix. It is an int,
     * since a switch on an enum is slower.
     */
    final int operation;

    /** The one that the opcode names; null for D, and if it names none. */
    final Cell register;

    // Its mode, unpacked to save a look-up.
    final Cell base;
    final int offset;
    final boolean immediate;
    final Indexing indexing;

    /** All but one for each byte that it pushes or pulls, and {@link #cyclesIfTaken}. */
    final int cycles;

    /** What a branch spends more when it is taken: 1 for a long one, which has a prefix. */
    final int cyclesIfTaken;

    /** The address after its last byte. */
    final int end;

    Instruction(int operation, boolean prefixed, Cell register, Mode mode, int cycles, int end) {
        this.operation = operation;
        this.register = register;
        base = mode.base;
        offset = mode.offset;
        immediate = mode.immediate;
        indexing = mode.indexing;
        cyclesIfTaken = prefixed ? 1 : 0;
        this.cycles = cycles;
        this.end = end;
    }
}
