package org.sandtable.compiler.m6809;

import static org.sandtable.compiler.m6809.Register.A;
import static org.sandtable.compiler.m6809.Register.B;
import static org.sandtable.compiler.m6809.Register.S;
import static org.sandtable.compiler.m6809.Register.X;

import java.util.Set;
import java.util.stream.Collectors;
import org.sandtable.compiler.assembly.Place;
import org.sandtable.compiler.assembly.Term;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Width;

/** What follows a mnemonic. */
sealed interface Operand {
    /** The symbol for the address at which the direct page starts. */
    String DIRECT_PAGE = "(direct page)";

    Operand EMPTY = new Empty();

    /** In the order of the opcode table's rows. */
    enum Mode {
        IMMEDIATE,
        DIRECT,
        INDEXED,
        EXTENDED
    }

    /** The size of an address or an offset, which {@code <} and {@code >} force. */
    enum Size {
        SHORTEST(""),
        BYTE("<"),
        WORD(">");

        final String sign;

        Size(String sign) {
            this.sign = sign;
        }
    }

    /** @param width of an immediate value */
    record Context(Place place, int opcodeSize, Width width, boolean indirect) {
        int leastSize() {
            return place.leastSize() - opcodeSize;
        }
    }

    /** @param bits the bytes that follow the opcode, as one number */
    record Encoding(Mode mode, int size, int bits) {}

    Encoding encode(Context context);

    /** The registers that go into the address. */
    default Set<Register> reads() {
        return Register.parts();
    }

    /** The operand for the byte after this one's. */
    default Operand next() {
        throw new UnsupportedOperationException("Nothing follows " + this);
    }

    static Operand immediate(int value) {
        return new Immediate(new Term.Literal(value));
    }

    static Operand absolute(Term address) {
        return new Absolute(address, Size.SHORTEST);
    }

    static Operand indexed(Register base, int offset) {
        return new Indexed(base, new Term.Literal((short) offset), Size.SHORTEST);
    }

    /** Takes a value off the stack. */
    static Operand popped(Width width) {
        return new Stepping(S, width.size());
    }

    private static Encoding postbyte(Register base, int form, int offsetSize, int offset) {
        int postbyte = base.code - X.code << 5 | form;
        int offsetBits = 8 * offsetSize;
        return new Encoding(Mode.INDEXED, 1 + offsetSize, postbyte << offsetBits | offset & (1 << offsetBits) - 1);
    }

    private static boolean takesByte(int offset, Size size, Context context) {
        boolean fits = offset == (byte) offset;
        context.place().require(fits || size != Size.BYTE, () -> "The offset " + offset + " does not fit 8 bits.");
        return size == Size.BYTE || size == Size.SHORTEST && fits && context.leastSize() <= 2;
    }

    record Empty() implements Operand {
        @Override
        public Encoding encode(Context context) {
            return new Encoding(Mode.IMMEDIATE, 0, 0);
        }

        @Override
        public String toString() {
            return "";
        }
    }

    record Immediate(Term value) implements Operand {
        @Override
        public Encoding encode(Context context) {
            int size = context.width().size();
            return new Encoding(Mode.IMMEDIATE, size, context.place().fitted(value, size));
        }

        @Override
        public String toString() {
            return "#" + value;
        }
    }

    record Absolute(Term address, Size size) implements Operand {
        private static final Term PAGE = new Term.Symbol(DIRECT_PAGE);

        @Override
        public Encoding encode(Context context) {
            int value = context.place().fitted(address, 2);
            if (context.indirect()) {
                return postbyte(X, 0x8F, 2, value);
            }
            boolean inPage = (value & 0xFF00) == context.place().value(PAGE);
            return size == Size.BYTE || size == Size.SHORTEST && inPage && context.leastSize() <= 1
                    ? new Encoding(Mode.DIRECT, 1, value & 0xFF)
                    : new Encoding(Mode.EXTENDED, 2, value);
        }

        @Override
        public Operand next() {
            return new Absolute(address.plus(1), size);
        }

        @Override
        public String toString() {
            return size.sign + address;
        }
    }

    /** A local's place in the frame of its function. */
    record Cell(String function, Local local, int offset) implements Operand {
        Cell(String function, Local local) {
            this(function, local, 0);
        }

        String symbol() {
            return function + "/" + local;
        }

        @Override
        public Encoding encode(Context context) {
            return absolute(new Term.Symbol(symbol(), offset)).encode(context);
        }

        @Override
        public Operand next() {
            return new Cell(function, local, offset + 1);
        }

        @Override
        public String toString() {
            return new Term.Symbol(local.toString(), offset).toString();
        }
    }

    record Indexed(Register base, Term offset, Size size) implements Operand {
        @Override
        public Encoding encode(Context context) {
            int value = (short) context.place().fitted(offset, 2);
            if (size == Size.SHORTEST && context.leastSize() <= 1) {
                if (value == 0) {
                    return postbyte(base, 0x84, 0, 0);
                }
                if (value >= -16 && value < 16 && !context.indirect()) {
                    return postbyte(base, value & 0x1F, 0, 0);
                }
            }
            return takesByte(value, size, context) ? postbyte(base, 0x88, 1, value) : postbyte(base, 0x89, 2, value);
        }

        @Override
        public Set<Register> reads() {
            return Register.parts(base);
        }

        @Override
        public Operand next() {
            return new Indexed(base, offset.plus(1), size);
        }

        @Override
        public String toString() {
            return size.sign + (offset.equals(new Term.Literal(0)) ? "" : offset) + "," + base;
        }
    }

    /** The chip takes the accumulator as signed. */
    record Accumulated(Register base, Register accumulator) implements Operand {
        @Override
        public Encoding encode(Context context) {
            return postbyte(base, accumulator == A ? 0x86 : accumulator == B ? 0x85 : 0x8B, 0, 0);
        }

        @Override
        public Set<Register> reads() {
            return Register.parts(base, accumulator);
        }

        @Override
        public String toString() {
            return accumulator + "," + base;
        }
    }

    /** @param step 1 or 2, added after the access; or -1 or -2, added before it */
    record Stepping(Register base, int step) implements Operand {
        @Override
        public Encoding encode(Context context) {
            context.place().require(step % 2 == 0 || !context.indirect(), () -> "An indirect step must be by two.");
            return postbyte(base, step > 0 ? 0x7F + step : 0x81 - step, 0, 0);
        }

        @Override
        public Set<Register> reads() {
            return Register.parts(base);
        }

        @Override
        public Operand next() {
            return this;
        }

        @Override
        public String toString() {
            return step > 0 ? "," + base + "+".repeat(step) : "," + "-".repeat(-step) + base;
        }
    }

    /** @param target whether the term is an address (PCR) rather than the distance to one (PC) */
    record Relative(Term term, boolean target, Size size) implements Operand {
        @Override
        public Encoding encode(Context context) {
            Place place = context.place();
            int afterShortForm = place.address() + context.opcodeSize() + 2;
            int offset = (short) (place.fitted(term, 2) - (target ? afterShortForm : 0));
            return takesByte(offset, size, context)
                    ? postbyte(X, 0x8C, 1, offset)
                    : postbyte(X, 0x8D, 2, target ? offset - 1 : offset);
        }

        @Override
        public String toString() {
            return size.sign + term + (target ? ",PCR" : ",PC");
        }
    }

    record Indirect(Operand pointer) implements Operand {
        @Override
        public Encoding encode(Context context) {
            Encoding plain = pointer.encode(new Context(context.place(), context.opcodeSize(), context.width(), true));
            return new Encoding(Mode.INDEXED, plain.size(), plain.bits() | 0x10 << 8 * (plain.size() - 1));
        }

        @Override
        public Set<Register> reads() {
            return pointer.reads();
        }

        @Override
        public String toString() {
            return "[" + pointer + "]";
        }
    }

    /** @param parts as {@link Register#parts} gives them */
    record Registers(Set<Register> parts) implements Operand {
        int bytes() {
            return parts.stream().mapToInt(part -> part.width().size()).sum();
        }

        @Override
        public Encoding encode(Context context) {
            return new Encoding(
                    Mode.IMMEDIATE,
                    1,
                    parts.stream().mapToInt(part -> part.stackBit).sum());
        }

        @Override
        public String toString() {
            return parts.stream().map(Register::name).collect(Collectors.joining(","));
        }
    }

    record Pair(Register from, Register to) implements Operand {
        @Override
        public Encoding encode(Context context) {
            return new Encoding(Mode.IMMEDIATE, 1, from.code << 4 | to.code);
        }

        @Override
        public String toString() {
            return from + "," + to;
        }
    }
}
