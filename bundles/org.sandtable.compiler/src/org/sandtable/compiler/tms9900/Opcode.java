package org.sandtable.compiler.tms9900;

import java.util.List;
import java.util.Optional;
import org.sandtable.compiler.ir.Width;

/** The instruction set, by the data book's mnemonics. */
enum Opcode {
    A(0xA000, Field.SOURCE, Field.DESTINATION),
    AB(0xB000, Field.SOURCE, Field.DESTINATION),
    C(0x8000, Field.SOURCE, Field.DESTINATION),
    CB(0x9000, Field.SOURCE, Field.DESTINATION),
    MOV(0xC000, Field.SOURCE, Field.DESTINATION),
    MOVB(0xD000, Field.SOURCE, Field.DESTINATION),
    S(0x6000, Field.SOURCE, Field.DESTINATION),
    SB(0x7000, Field.SOURCE, Field.DESTINATION),
    SOC(0xE000, Field.SOURCE, Field.DESTINATION),
    SOCB(0xF000, Field.SOURCE, Field.DESTINATION),
    SZC(0x4000, Field.SOURCE, Field.DESTINATION),
    SZCB(0x5000, Field.SOURCE, Field.DESTINATION),

    COC(0x2000, Field.SOURCE, Field.SECOND_REGISTER),
    CZC(0x2400, Field.SOURCE, Field.SECOND_REGISTER),
    XOR(0x2800, Field.SOURCE, Field.SECOND_REGISTER),
    MPY(0x3800, Field.SOURCE, Field.SECOND_REGISTER),
    DIV(0x3C00, Field.SOURCE, Field.SECOND_REGISTER),
    XOP(0x2C00, Field.SOURCE, Field.VECTOR),
    LDCR(0x3000, Field.SOURCE, Field.BIT_COUNT),
    STCR(0x3400, Field.SOURCE, Field.BIT_COUNT),

    BLWP(0x0400, Field.SOURCE),
    B(0x0440, Field.SOURCE),
    X(0x0480, Field.SOURCE),
    CLR(0x04C0, Field.SOURCE),
    NEG(0x0500, Field.SOURCE),
    INV(0x0540, Field.SOURCE),
    INC(0x0580, Field.SOURCE),
    INCT(0x05C0, Field.SOURCE),
    DEC(0x0600, Field.SOURCE),
    DECT(0x0640, Field.SOURCE),
    BL(0x0680, Field.SOURCE),
    SWPB(0x06C0, Field.SOURCE),
    SETO(0x0700, Field.SOURCE),
    ABS(0x0740, Field.SOURCE),

    SRA(0x0800, Field.REGISTER, Field.SHIFT),
    SRL(0x0900, Field.REGISTER, Field.SHIFT),
    SLA(0x0A00, Field.REGISTER, Field.SHIFT),
    SRC(0x0B00, Field.REGISTER, Field.SHIFT),

    LI(0x0200, Field.REGISTER, Field.IMMEDIATE),
    AI(0x0220, Field.REGISTER, Field.IMMEDIATE),
    ANDI(0x0240, Field.REGISTER, Field.IMMEDIATE),
    ORI(0x0260, Field.REGISTER, Field.IMMEDIATE),
    CI(0x0280, Field.REGISTER, Field.IMMEDIATE),
    STWP(0x02A0, Field.REGISTER),
    STST(0x02C0, Field.REGISTER),
    LWPI(0x02E0, Field.IMMEDIATE),
    LIMI(0x0300, Field.IMMEDIATE),

    IDLE(0x0340),
    RSET(0x0360),
    RTWP(0x0380),
    CKON(0x03A0),
    CKOF(0x03C0),
    LREX(0x03E0),
    /** Short for {@code B *R11}. */
    RT(0x045B),
    /** Short for {@code JMP $+2}. */
    NOP(0x1000),

    JMP(0x1000, Field.TARGET),
    JLT(0x1100, Field.TARGET),
    JLE(0x1200, Field.TARGET),
    JEQ(0x1300, Field.TARGET),
    JHE(0x1400, Field.TARGET),
    JGT(0x1500, Field.TARGET),
    JNE(0x1600, Field.TARGET),
    JNC(0x1700, Field.TARGET),
    JOC(0x1800, Field.TARGET),
    JNO(0x1900, Field.TARGET),
    JL(0x1A00, Field.TARGET),
    JH(0x1B00, Field.TARGET),
    JOP(0x1C00, Field.TARGET),

    SBO(0x1D00, Field.CRU_BIT),
    SBZ(0x1E00, Field.CRU_BIT),
    TB(0x1F00, Field.CRU_BIT);

    final int code;
    final List<Field> fields;

    Opcode(int code, Field... fields) {
        this.code = code;
        this.fields = List.of(fields);
    }

    /** This instruction of two general operands, or its twin for bytes, which is declared next. */
    Opcode of(Width width) {
        return width == Width.BYTE ? values()[ordinal() + 1] : this;
    }

    boolean worksOnBytes() {
        return this == CB || testedWidth().equals(Optional.of(Width.BYTE));
    }

    /** How much of its result the instruction compares with zero, if it does. */
    Optional<Width> testedWidth() {
        return switch (this) {
            case AB, MOVB, SB, SOCB, SZCB -> Optional.of(Width.BYTE);
            case A, MOV, S, SOC, SZC, XOR, NEG, INV, INC, INCT, DEC, DECT, SRA, SRL, SLA, SRC, LI, AI, ANDI, ORI ->
                Optional.of(Width.WORD);
            default -> Optional.empty();
        };
    }
}
