package org.sandtable.machine.coco;

import org.sandtable.machine.coco.Registers.Cell;

/** A decoded 6809 instruction. */
final class Instruction {
    // The kinds, within which the opcode tells the operation. They are ints because a switch on an enum is slower.
    static final int ACCUMULATE = 0;
    static final int WORD = 1;
    static final int STORE = 2;
    static final int STORE_WORD = 3;
    static final int MODIFY = 4;
    static final int BRANCH = 5;
    static final int CALL = 6;
    static final int RETURN = 7;
    static final int OTHER = 8;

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

    final int kind;

    /** With its prefix, if it has one, in the high byte. */
    final int opcode;

    /** The one that the opcode names; null for D, and if it names none. */
    final Cell register;

    final Mode mode;

    /** All but one for each byte that it pushes or pulls, and the one that a long branch spends if taken. */
    final int cycles;

    /** The address after its last byte. */
    final int end;

    /** The instruction that begins there, while {@link InstructionCache} knows it. */
    Instruction following;

    Instruction(int kind, int opcode, Cell register, Mode mode, int cycles, int end) {
        this.kind = kind;
        this.opcode = opcode;
        this.register = register;
        this.mode = mode;
        this.cycles = cycles;
        this.end = end;
    }
}
