package org.sandtable.compiler.m6809;

import java.util.EnumSet;
import java.util.Set;
import org.sandtable.compiler.ir.Width;

/** The registers, with their codes in TFR and their bits in PSHS. */
enum Register {
    CC(0xA, 0x01),
    A(0x8, 0x02),
    B(0x9, 0x04),
    D(0x0, 0x06),
    DP(0xB, 0x08),
    X(0x1, 0x10),
    Y(0x2, 0x20),
    U(0x3, 0x40),
    S(0x4, 0x40),
    PC(0x5, 0x80),
    /** For an instruction that names no register. */
    NONE(0, 0);

    final int code;
    final int stackBit;

    Register(int code, int stackBit) {
        this.code = code;
        this.stackBit = stackBit;
    }

    /** Where a value of this width is worked out, and returned. */
    static Register accumulator(Width width) {
        return width == Width.BYTE ? B : D;
    }

    /** A set in which D is A and B, so that two sets overlap just if their registers do. */
    static Set<Register> parts(Register... registers) {
        var parts = EnumSet.noneOf(Register.class);
        for (Register register : registers) {
            if (register == D) {
                parts.add(A);
                parts.add(B);
            } else if (register != NONE) {
                parts.add(register);
            }
        }
        return parts;
    }

    boolean overlaps(Set<Register> parts) {
        return this == D ? parts.contains(A) || parts.contains(B) : parts.contains(this);
    }

    Width width() {
        return code >= A.code ? Width.BYTE : Width.WORD;
    }

    boolean isIndex() {
        return code >= X.code && code <= S.code;
    }

    @Override
    public String toString() {
        return this == NONE ? "" : name();
    }
}
