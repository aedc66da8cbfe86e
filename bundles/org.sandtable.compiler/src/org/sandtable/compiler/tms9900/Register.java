package org.sandtable.compiler.tms9900;

import java.util.Optional;

/** A register of the current workspace. A byte instruction works on its high byte. */
record Register(int number) implements Operand {
    static final int COUNT = 16;

    /** Cannot index. It holds shift counts and high words, and never for longer than one operation. */
    static final Register R0 = new Register(0);

    /** No local lives here, so that it can pair with R0 to multiply and divide. */
    static final Register R1 = new Register(1);

    /** A function's result. */
    static final Register R2 = new Register(2);

    /** Where BL leaves the return address. */
    static final Register R11 = new Register(11);

    @Override
    public int mode() {
        return number;
    }

    @Override
    public Optional<Register> register() {
        return Optional.of(this);
    }

    @Override
    public String toString() {
        return "R" + number;
    }
}
