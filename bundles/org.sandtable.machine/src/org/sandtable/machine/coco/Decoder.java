package org.sandtable.machine.coco;

import org.sandtable.machine.HaltSignal;
import org.sandtable.machine.coco.Instruction.Indexing;
import org.sandtable.machine.coco.Instruction.Mode;
import org.sandtable.machine.coco.Registers.Cell;

/**
 * The 6809's opcode map and cycle counts.
 *
 * <p>The map is regular: the high digit gives the addressing mode and the low digit the operation. Cycles are counted
 * the same way, so an instruction's count is its operation's plus its mode's. Whatever the data sheet does not define
 * (an opcode, an indexed postbyte, a transfer between registers of unlike size) is a fault.
 */
final class Decoder {
    // Operations that have opcodes in several rows or pages.
    private static final int JMP = 0x0E;
    private static final int SUBD = 0x83;
    private static final int ST = 0x87;
    private static final int CMP_WORD = 0x8C;
    private static final int JSR = 0x8D;
    private static final int LD_WORD = 0x8E;
    private static final int ST_WORD = 0x8F;
    private static final int ADDD = 0xC3;
    private static final int LDD = 0xCC;

    private static final Cell ZERO = new Cell();
    private static final Mode INHERENT = immediate(0);

    private final Bus bus;
    private final Registers registers;
    private int next;
    private int opcode;

    private Decoder(Bus bus, Registers registers, int address) {
        this.bus = bus;
        this.registers = registers;
        next = address;
    }

    static Instruction decode(Bus bus, Registers registers, int address) {
        return new Decoder(bus, registers, address).instruction();
    }

    private Instruction instruction() {
        opcode = fetch();
        return switch (opcode >> 4) {
            case 0x0 -> modify(null, direct());
            case 0x1, 0x3 -> miscellaneous();
            case 0x2 -> of(3, opcode, null, relative(0, (byte) fetch()));
            case 0x4 -> modify(registers.a, INHERENT);
            case 0x5 -> modify(registers.b, INHERENT);
            case 0x6, 0x7 -> modify(null, memory());
            default -> registerAndMemory();
        };
    }

    /** Rows 0 and 4 to 7. */
    private Instruction modify(Cell accumulator, Mode mode) {
        int column = opcode & 0x0F;
        if (column == 0xE && accumulator == null) {
            return of(1, JMP, null, mode);
        } else if (column == 0x1 || column == 0x2 || column == 0x5 || column == 0xB || column == 0xE) {
            throw undocumented();
        }
        return of(accumulator == null ? 4 : 2, column, accumulator, mode);
    }

    /** Rows 1 and 3. */
    private Instruction miscellaneous() {
        return switch (opcode) {
            case 0x10, 0x11 -> prefixed();
            case 0x12, 0x13, 0x19, 0x1D -> other(2, INHERENT); // NOP, SYNC, DAA, SEX
            case 0x16 -> of(5, JMP, null, relative(0, fetchWord())); // LBRA
            case 0x17 -> of(7, JSR, null, relative(0, fetchWord())); // LBSR
            case 0x1A, 0x1C -> other(3, immediate(fetch())); // ORCC, ANDCC
            case 0x1E -> other(8, registerPair()); // EXG
            case 0x1F -> other(6, registerPair()); // TFR
            case 0x30 -> of(2, opcode, registers.x, indexed()); // LEAX
            case 0x31 -> of(2, opcode, registers.y, indexed()); // LEAY
            case 0x32 -> of(2, opcode, registers.s, indexed()); // LEAS
            case 0x33 -> of(2, opcode, registers.u, indexed()); // LEAU
            case 0x34, 0x35 -> of(5, opcode, registers.s, immediate(fetch())); // PSHS, PULS
            case 0x36, 0x37 -> of(5, opcode, registers.u, immediate(fetch())); // PSHU, PULU
            case 0x39, 0x3A, 0x3B -> other(3, INHERENT); // RTS, ABX, RTI
            case 0x3C -> other(4, immediate(fetch())); // CWAI
            case 0x3D -> other(11, INHERENT); // MUL
            case 0x3F -> other(0, INHERENT); // SWI, which takes as long as any interrupt
            default -> throw undocumented();
        };
    }

    /** Rows 8 to F. Bit 6 of the opcode chooses between A and B, or between two operations on words. */
    private Instruction registerAndMemory() {
        Cell accumulator = opcode < 0xC0 ? registers.a : registers.b;
        return switch (opcode & 0xCF) {
            case 0x83 -> word(4, SUBD, null);
            case 0xC3 -> word(4, ADDD, null);
            case 0x87, 0xC7 -> of(2, ST, accumulator, memory()); // STA, STB
            case 0x8C -> word(4, CMP_WORD, registers.x); // CMPX
            case 0xCC -> word(3, LDD, null);
            case 0x8D -> of(3, JSR, null, isImmediate() ? relative(2, (byte) fetch()) : memory()); // BSR, JSR
            case 0xCD -> storeWord(null); // STD
            case 0x8E -> word(3, LD_WORD, registers.x); // LDX
            case 0xCE -> word(3, LD_WORD, registers.u); // LDU
            case 0x8F -> storeWord(registers.x); // STX
            case 0xCF -> storeWord(registers.u); // STU
            default -> of(2, opcode & 0x8F, accumulator, isImmediate() ? immediate(fetch()) : memory());
        };
    }

    /** Pages 2 and 3. */
    private Instruction prefixed() {
        opcode = opcode << 8 | fetch();
        if (opcode > 0x1020 && opcode < 0x1030) {
            return of(4, opcode & 0xFF, null, relative(0, fetchWord()));
        }
        return switch ((opcode & 0x80) == 0 ? opcode : opcode & 0xFFCF) {
            case 0x103F, 0x113F -> other(0, INHERENT); // SWI2, SWI3
            case 0x1083 -> word(4, CMP_WORD, null); // CMPD
            case 0x108C -> word(4, CMP_WORD, registers.y); // CMPY
            case 0x1183 -> word(4, CMP_WORD, registers.u); // CMPU
            case 0x118C -> word(4, CMP_WORD, registers.s); // CMPS
            case 0x108E -> word(3, LD_WORD, registers.y); // LDY
            case 0x10CE -> word(3, LD_WORD, registers.s); // LDS
            case 0x108F -> storeWord(registers.y); // STY
            case 0x10CF -> storeWord(registers.s); // STS
            default -> throw undocumented();
        };
    }

    private Instruction word(int cost, int operation, Cell register) {
        return of(cost, operation, register, isImmediate() ? immediate(fetchWord()) : memory());
    }

    private Instruction storeWord(Cell register) {
        return of(3, ST_WORD, register, memory());
    }

    private Instruction other(int cost, Mode mode) {
        return of(cost, opcode, null, mode);
    }

    /** A prefix costs one cycle. */
    private Instruction of(int cost, int operation, Cell register, Mode mode) {
        boolean prefixed = opcode > 0xFF;
        return new Instruction(operation, prefixed, register, mode, cost + mode.cycles() + (prefixed ? 1 : 0), next);
    }

    private boolean isImmediate() {
        return (opcode & 0x30) == 0;
    }

    private static Mode immediate(int value) {
        return new Mode(0, ZERO, value, true, null);
    }

    private Mode registerPair() {
        int postbyte = fetch();
        Register from = Register.withCode(postbyte >> 4);
        Register to = Register.withCode(postbyte & 0x0F);
        if (from == null || to == null || from.bits != to.bits) {
            throw HaltSignal.fault("Undocumented register pair $%02X", postbyte);
        }
        return immediate(postbyte);
    }

    private Mode memory() {
        return switch (opcode & 0x30) {
            case 0x10 -> direct();
            case 0x20 -> indexed();
            case 0x30 -> offset(3, ZERO, fetchWord());
            default -> throw undocumented();
        };
    }

    private Mode direct() {
        return offset(2, registers.directPage, fetch());
    }

    /** The cycles are the data sheet's extra ones, and the two that any indexed mode takes. */
    private Mode indexed() {
        int postbyte = fetch();
        Cell base =
                switch (postbyte >> 5 & 3) {
                    case 0 -> registers.x;
                    case 1 -> registers.y;
                    case 2 -> registers.u;
                    default -> registers.s;
                };
        if (postbyte < 0x80) {
            return offset(3, base, postbyte << 27 >> 27); // five-bit n,R
        }
        Mode mode =
                switch (postbyte == 0x9F ? postbyte : postbyte & 0x1F) {
                    case 0x00 -> stepping(4, base, 1); // ,R+
                    case 0x01, 0x11 -> stepping(5, base, 2); // ,R++
                    case 0x02 -> stepping(4, base, -1); // ,-R
                    case 0x03, 0x13 -> stepping(5, base, -2); // ,--R
                    case 0x04, 0x14 -> offset(2, base, 0); // ,R
                    case 0x05, 0x15 -> adding(3, base, Register.B); // B,R
                    case 0x06, 0x16 -> adding(3, base, Register.A); // A,R
                    case 0x08, 0x18 -> offset(3, base, (byte) fetch()); // eight-bit n,R
                    case 0x09, 0x19 -> offset(6, base, fetchWord()); // sixteen-bit n,R
                    case 0x0B, 0x1B -> adding(6, base, Register.D); // D,R
                    case 0x0C, 0x1C -> relative(3, (byte) fetch()); // eight-bit n,PCR
                    case 0x0D, 0x1D -> relative(7, fetchWord()); // sixteen-bit n,PCR
                    case 0x9F -> offset(4, ZERO, fetchWord()); // [n]
                    default -> throw HaltSignal.fault("Undocumented indexed postbyte $%02X", postbyte);
                };
        return (postbyte & 0x10) == 0 ? mode : indirect(mode);
    }

    private static Mode offset(int cycles, Cell base, int offset) {
        return new Mode(cycles, base, offset, false, null);
    }

    private Mode relative(int cycles, int offset) {
        return offset(cycles, ZERO, next + offset);
    }

    /** A step down comes before the access, and a step up after it. */
    private static Mode stepping(int cycles, Cell base, int step) {
        return new Mode(cycles, base, Math.min(step, 0), false, new Indexing(step, null, false));
    }

    private static Mode adding(int cycles, Cell base, Register accumulator) {
        return new Mode(cycles, base, 0, false, new Indexing(0, accumulator, false));
    }

    private static Mode indirect(Mode mode) {
        Indexing indexing = mode.indexing() == null
                ? new Indexing(0, null, true)
                : new Indexing(mode.indexing().step(), mode.indexing().accumulator(), true);
        return new Mode(mode.cycles() + 3, mode.base(), mode.offset(), false, indexing);
    }

    private int fetch() {
        int value = bus.read(next);
        next = next + 1 & 0xFFFF;
        return value;
    }

    private int fetchWord() {
        return fetch() << 8 | fetch();
    }

    private HaltSignal undocumented() {
        return HaltSignal.fault("Undocumented opcode $%02X", opcode);
    }
}
