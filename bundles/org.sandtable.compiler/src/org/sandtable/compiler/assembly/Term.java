package org.sandtable.compiler.assembly;

import java.util.function.ToIntFunction;

/** A number in an operand, which may depend on addresses that are not known yet. */
public sealed interface Term {
    int value(int here, ToIntFunction<String> symbols);

    default Term plus(int offset) {
        return offset == 0 ? this : new Operation(Operator.ADD, this, new Literal(offset));
    }

    record Literal(int number) implements Term {
        @Override
        public int value(int here, ToIntFunction<String> symbols) {
            return number;
        }

        @Override
        public Term plus(int offset) {
            return new Literal(number + offset);
        }

        @Override
        public String toString() {
            return Integer.toString(number);
        }
    }

    /** A label, or a symbol from outside, and a fixed distance from it. */
    record Symbol(String name, int offset) implements Term {
        public Symbol(String name) {
            this(name, 0);
        }

        @Override
        public int value(int here, ToIntFunction<String> symbols) {
            return symbols.applyAsInt(name) + offset;
        }

        @Override
        public Term plus(int more) {
            return new Symbol(name, offset + more);
        }

        @Override
        public String toString() {
            return name + (offset > 0 ? "+" : "") + (offset == 0 ? "" : offset);
        }
    }

    /** The address of the instruction itself. */
    record Here(char sign) implements Term {
        @Override
        public int value(int here, ToIntFunction<String> symbols) {
            return here;
        }

        @Override
        public String toString() {
            return String.valueOf(sign);
        }
    }

    record Operation(Operator operator, Term left, Term right) implements Term {
        @Override
        public int value(int here, ToIntFunction<String> symbols) {
            return operator.apply(left.value(here, symbols), right.value(here, symbols));
        }

        @Override
        public String toString() {
            return "(" + left + operator.sign + right + ")";
        }
    }

    enum Operator {
        OR('|', 1),
        AND('&', 2),
        ADD('+', 3),
        SUBTRACT('-', 3),
        MULTIPLY('*', 4),
        DIVIDE('/', 4);

        final char sign;
        final int binding;

        Operator(char sign, int binding) {
            this.sign = sign;
            this.binding = binding;
        }

        int apply(int left, int right) {
            return switch (this) {
                case OR -> left | right;
                case AND -> left & right;
                case ADD -> left + right;
                case SUBTRACT -> left - right;
                case MULTIPLY -> left * right;
                case DIVIDE -> right == 0 ? 0 : left / right;
            };
        }
    }
}
