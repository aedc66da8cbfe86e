package org.sandtable.compiler.tms9900;

import java.util.Optional;
import org.sandtable.compiler.assembly.Term;
import org.sandtable.compiler.ir.Width;

sealed interface Operand
        permits Register, Operand.Indirect, Operand.Increment, Operand.Memory, Operand.Pooled, Operand.Immediate {
    /** The six bits of a general address. */
    default int mode() {
        return 0;
    }

    /** The register that the operand names. */
    default Optional<Register> register() {
        return Optional.empty();
    }

    /** The number that goes with the operand, in a word of its own if the operand is a general address. */
    default Optional<Term> term() {
        return Optional.empty();
    }

    default boolean names(Register register) {
        return register().equals(Optional.of(register));
    }

    /** Numbers from 256 up read better in hexadecimal. */
    private static String spelling(Term term) {
        return term instanceof Term.Literal literal && Math.abs(literal.number()) > 0xFF
                ? ">%04X".formatted(literal.number() & 0xFFFF)
                : term.toString();
    }

    record Indirect(Register pointer) implements Operand {
        @Override
        public int mode() {
            return 0x10 | pointer.number();
        }

        @Override
        public Optional<Register> register() {
            return Optional.of(pointer);
        }

        @Override
        public String toString() {
            return "*" + pointer;
        }
    }

    record Increment(Register pointer) implements Operand {
        @Override
        public int mode() {
            return 0x30 | pointer.number();
        }

        @Override
        public Optional<Register> register() {
            return Optional.of(pointer);
        }

        @Override
        public String toString() {
            return "*" + pointer + "+";
        }
    }

    /** Symbolic, or indexed if there is a register. */
    record Memory(Term address, Optional<Register> register) implements Operand {
        Memory(Term address) {
            this(address, Optional.empty());
        }

        @Override
        public int mode() {
            return 0x20 | register.map(Register::number).orElse(0);
        }

        @Override
        public Optional<Term> term() {
            return Optional.of(address);
        }

        @Override
        public String toString() {
            return "@" + spelling(address)
                    + register.map(index -> "(" + index + ")").orElse("");
        }
    }

    /** A constant in the program's pool, for the many instructions that have no immediate form. */
    record Pooled(Width width, Term value) implements Operand {
        public Pooled {
            value = value instanceof Term.Literal literal ? new Term.Literal((short) literal.number()) : value;
        }

        String label() {
            return (width == Width.BYTE ? "byte=" : "word=") + spelling(value);
        }

        @Override
        public int mode() {
            return 0x20;
        }

        @Override
        public Optional<Term> term() {
            return Optional.of(new Term.Symbol(label()));
        }

        @Override
        public String toString() {
            return "@" + label();
        }
    }

    /** Any operand that is only a number: an immediate value, a count or a jump's target. */
    record Immediate(Term value) implements Operand {
        Immediate(int value) {
            this(new Term.Literal(value));
        }

        @Override
        public Optional<Term> term() {
            return Optional.of(value);
        }

        @Override
        public String toString() {
            return spelling(value);
        }
    }
}
