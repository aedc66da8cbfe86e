package org.sandtable.compiler.m6809;

import static org.sandtable.compiler.m6809.Register.A;
import static org.sandtable.compiler.m6809.Register.B;
import static org.sandtable.compiler.m6809.Register.D;
import static org.sandtable.compiler.m6809.Register.NONE;
import static org.sandtable.compiler.m6809.Register.S;
import static org.sandtable.compiler.m6809.Register.U;
import static org.sandtable.compiler.m6809.Register.X;
import static org.sandtable.compiler.m6809.Register.Y;

import java.util.Map;
import java.util.Set;
import org.sandtable.compiler.ir.Op;

/** The instruction set, but for branches. A mnemonic is an operation and a register: LD and X make LDX. */
enum Operation {
    SUB(Form.GENERAL, Map.of(A, 0x80, B, 0xC0, D, 0x83)),
    CMP(Form.GENERAL, Map.of(A, 0x81, B, 0xC1, D, 0x1083, X, 0x8C, Y, 0x108C, U, 0x1183, S, 0x118C)),
    SBC(Form.GENERAL, Map.of(A, 0x82, B, 0xC2)),
    AND(Form.GENERAL, Map.of(A, 0x84, B, 0xC4)),
    BIT(Form.GENERAL, Map.of(A, 0x85, B, 0xC5)),
    LD(Form.GENERAL, Map.of(A, 0x86, B, 0xC6, D, 0xCC, X, 0x8E, Y, 0x108E, U, 0xCE, S, 0x10CE)),
    ST(Form.MEMORY, Map.of(A, 0x87, B, 0xC7, D, 0xCD, X, 0x8F, Y, 0x108F, U, 0xCF, S, 0x10CF)),
    EOR(Form.GENERAL, Map.of(A, 0x88, B, 0xC8)),
    ADC(Form.GENERAL, Map.of(A, 0x89, B, 0xC9)),
    OR(Form.GENERAL, Map.of(A, 0x8A, B, 0xCA)),
    ADD(Form.GENERAL, Map.of(A, 0x8B, B, 0xCB, D, 0xC3)),
    JSR(Form.MEMORY, 0x8D),

    NEG(0x0),
    COM(0x3),
    LSR(0x4),
    ROR(0x6),
    ASR(0x7),
    ASL(0x8),
    LSL(0x8),
    ROL(0x9),
    DEC(0xA),
    INC(0xC),
    TST(0xD),
    CLR(0xF),
    JMP(Form.UNARY, 0x0E),

    LEA(Form.INDEXED, Map.of(X, 0x30, Y, 0x31, S, 0x32, U, 0x33)),
    PSH(Form.LIST, Map.of(S, 0x34, U, 0x36)),
    PUL(Form.LIST, Map.of(S, 0x35, U, 0x37)),
    EXG(Form.PAIR, 0x1E),
    TFR(Form.PAIR, 0x1F),
    ORCC(Form.MASK, 0x1A),
    ANDCC(Form.MASK, 0x1C),
    CWAI(Form.MASK, 0x3C),

    NOP(Form.INHERENT, 0x12),
    SYNC(Form.INHERENT, 0x13),
    DAA(Form.INHERENT, 0x19),
    SEX(Form.INHERENT, 0x1D),
    RTS(Form.INHERENT, 0x39),
    ABX(Form.INHERENT, 0x3A),
    RTI(Form.INHERENT, 0x3B),
    MUL(Form.INHERENT, 0x3D),
    SWI(Form.INHERENT, 0x3F),
    SWI2(Form.INHERENT, 0x103F),
    SWI3(Form.INHERENT, 0x113F);

    /** What may follow the mnemonic. */
    enum Form {
        /** An immediate value, or memory. */
        GENERAL,
        MEMORY,
        /** Memory, or nothing if the mnemonic names a register. */
        UNARY,
        INDEXED,
        LIST,
        PAIR,
        MASK,
        INHERENT
    }

    final Form form;
    private final Map<Register, Integer> opcodes;

    Operation(Form form, Map<Register, Integer> opcodes) {
        this.form = form;
        this.opcodes = opcodes;
    }

    Operation(Form form, int opcode) {
        this(form, Map.of(NONE, opcode));
    }

    Operation(int unary) {
        this(Form.UNARY, Map.of(NONE, unary, A, 0x40 + unary, B, 0x50 + unary));
    }

    /** The instruction that does this to a byte, or with ADD and SUB to a word as well. */
    static Operation of(Op op) {
        return switch (op) {
            case ADD -> ADD;
            case SUBTRACT -> SUB;
            case AND -> AND;
            case OR -> OR;
            case XOR -> EOR;
            default -> throw new IllegalArgumentException("No one instruction does " + op);
        };
    }

    Set<Register> registers() {
        return opcodes.keySet();
    }

    /** With any page prefix in the high byte. Only the low byte depends on the mode. */
    int opcode(Register register, Operand.Mode mode) {
        int opcode = opcodes.get(register);
        if (form == Form.GENERAL || form == Form.MEMORY) {
            return opcode + 0x10 * mode.ordinal();
        }
        boolean moved = form == Form.UNARY && mode.compareTo(Operand.Mode.DIRECT) > 0;
        return moved ? opcode + 0x40 + 0x10 * mode.ordinal() : opcode;
    }
}
