package org.sandtable.compiler.ir;

import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * A 16-bit value, worked out without any effect. Negation is {@code 0 - x}, and complement {@code x ^ 0xFFFF}.
 *
 * <p>The optimiser leaves a constant as the right operand where it can, adds negative constants rather than subtract,
 * and gives an element's address as {@code index + Address} or {@code pointer + Const}.
 */
public sealed interface Expr {
    interface Visitor<R> {
        R constant(Const constant);

        R address(Address address);

        R read(Read read);

        R load(Load load);

        R binary(Binary binary);
    }

    <R> R accept(Visitor<R> visitor);

    /** A bound that the value, taken as unsigned, never passes. Up to 255, 8-bit code can hold and compare it. */
    default int max() {
        return 0xFFFF;
    }

    /** Rebuilds the tree from the leaves up, passing every node through {@code change}. */
    default Expr rewrite(UnaryOperator<Expr> change) {
        return change.apply(this);
    }

    /** Whether any node of the tree passes the test. */
    default boolean contains(Predicate<Expr> test) {
        return test.test(this);
    }

    default void forEachNode(Consumer<Expr> action) {
        contains(node -> {
            action.accept(node);
            return false;
        });
    }

    default void forEachLocal(Consumer<Local> action) {
        forEachNode(node -> {
            if (node instanceof Read read) {
                action.accept(read.local());
            }
        });
    }

    default boolean reads(Local local) {
        return contains(node -> node instanceof Read read && read.local().id() == local.id());
    }

    /** @param value kept as 0 to 65,535 */
    record Const(int value) implements Expr {
        public Const {
            value &= 0xFFFF;
        }

        public int signed() {
            return (short) value;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.constant(this);
        }

        @Override
        public int max() {
            return value;
        }

        @Override
        public String toString() {
            return Integer.toString(signed());
        }
    }

    /** @param offset signed, and it may lead outside the global, as in {@code a[i - 1]} */
    record Address(Global global, int offset) implements Expr {
        public Address {
            offset = (short) offset;
        }

        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.address(this);
        }

        @Override
        public String toString() {
            return "&" + global + (offset == 0 ? "" : "%+d".formatted(offset));
        }
    }

    record Read(Local local) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.read(this);
        }

        @Override
        public int max() {
            return local.width().mask();
        }

        @Override
        public String toString() {
            return local.toString();
        }
    }

    /** A word is loaded from an even address only. */
    record Load(Width width, Expr address) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.load(this);
        }

        @Override
        public int max() {
            return width.mask();
        }

        @Override
        public Expr rewrite(UnaryOperator<Expr> change) {
            return change.apply(new Load(width, address.rewrite(change)));
        }

        @Override
        public boolean contains(Predicate<Expr> test) {
            return test.test(this) || address.contains(test);
        }

        @Override
        public String toString() {
            return (width == Width.BYTE ? "byte[" : "word[") + address + "]";
        }
    }

    record Binary(Op op, Expr left, Expr right) implements Expr {
        @Override
        public <R> R accept(Visitor<R> visitor) {
            return visitor.binary(this);
        }

        @Override
        public int max() {
            long a = left.max();
            long b = right.max();
            boolean fixed = right instanceof Const;
            long bound =
                    switch (op) {
                        case ADD -> a + b;
                        case MULTIPLY -> a * b;
                        case DIVIDE_UNSIGNED -> fixed && b > 0 ? a / b : a;
                        case REMAINDER_UNSIGNED -> fixed && b > 0 ? Math.min(a, b - 1) : a;
                        case AND -> Math.min(a, b);
                        case OR, XOR -> Long.highestOneBit(a | b | 1) * 2 - 1;
                        case SHIFT_LEFT -> a << (fixed ? b & 15 : Math.min(b, 15));
                        case SHIFT_RIGHT_UNSIGNED -> fixed ? a >> (b & 15) : a;
                        case SUBTRACT, DIVIDE_SIGNED, REMAINDER_SIGNED, SHIFT_RIGHT_SIGNED -> 0xFFFF;
                    };
            return (int) Math.min(bound, 0xFFFF);
        }

        @Override
        public Expr rewrite(UnaryOperator<Expr> change) {
            return change.apply(new Binary(op, left.rewrite(change), right.rewrite(change)));
        }

        @Override
        public boolean contains(Predicate<Expr> test) {
            return test.test(this) || left.contains(test) || right.contains(test);
        }

        @Override
        public String toString() {
            return "(" + left + " " + op + " " + right + ")";
        }
    }
}
