package org.sandtable.compiler.optimise;

import static org.sandtable.compiler.ir.Width.BYTE;
import static org.sandtable.compiler.ir.Width.WORD;

import java.util.Optional;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Binary;
import org.sandtable.compiler.ir.Expr.Const;
import org.sandtable.compiler.ir.Op;
import org.sandtable.compiler.ir.Width;

/**
 * Gives a tree the canonical form that {@link Expr} describes, with the cheapest operations that yield its value. Each
 * rule takes operands that are canonical already.
 */
final class Algebra {
    private static final Const ZERO = new Const(0);
    private static final int SHIFT_MASK = 15;

    private Algebra() {}

    static Expr simplify(Expr tree) {
        return tree.rewrite(
                node -> node instanceof Binary binary ? binary(binary.op(), binary.left(), binary.right()) : node);
    }

    /** The value as a local of this width would hold it. */
    static Expr cut(Expr tree, Width width) {
        return binary(Op.AND, tree, new Const(width.mask()));
    }

    /** A tree that agrees with this one in the bits of the width, and has no masks that only serve the others. */
    static Expr uncut(Expr tree, Width width) {
        if (width == WORD) {
            return tree;
        }
        if (tree instanceof Const number) {
            return cut(number, width);
        }
        if (!(tree instanceof Binary binary) || !binary.op().isBytewise()) {
            return tree;
        }
        Expr left = binary.left() instanceof Binary ? uncut(binary.left(), width) : binary.left();
        if (binary.op() == Op.AND && binary.right() instanceof Const mask && (~mask.value() & width.mask()) == 0) {
            return left;
        }
        Expr right = binary.right() instanceof Binary ? uncut(binary.right(), width) : binary.right();
        return binary(binary.op(), left, right);
    }

    /** Whether the value is known once the program is linked. */
    static boolean isFixed(Expr tree) {
        return tree instanceof Const || tree instanceof Expr.Address;
    }

    static boolean isNeverNegative(Expr tree) {
        return tree.max() <= Short.MAX_VALUE;
    }

    /** The tree as {@code something op constant}, if it is that. */
    static Optional<Binary> withConstant(Op op, Expr tree) {
        return tree instanceof Binary binary && binary.op() == op && binary.right() instanceof Const
                ? Optional.of(binary)
                : Optional.empty();
    }

    private static Expr binary(Op op, Expr left, Expr right) {
        if (left instanceof Const a && right instanceof Const b) {
            return new Const(op.apply(a.value(), b.value()));
        }
        if (op.isCommutative() && (left instanceof Const || isFixed(left) && !isFixed(right))) {
            return binary(op, right, left);
        }
        Expr result =
                switch (op) {
                    case ADD -> add(left, right);
                    case SUBTRACT -> subtract(left, right);
                    case MULTIPLY ->
                        right instanceof Const factor ? scale(left, factor.value()) : new Binary(op, left, right);
                    case DIVIDE_SIGNED, DIVIDE_UNSIGNED -> divide(op, left, right);
                    case REMAINDER_SIGNED, REMAINDER_UNSIGNED -> remainder(op, left, right);
                    case AND, OR, XOR -> bitwise(op, left, right);
                    case SHIFT_LEFT ->
                        right instanceof Const count
                                ? scale(left, op.apply(1, count.value()))
                                : new Binary(op, left, right);
                    case SHIFT_RIGHT_SIGNED, SHIFT_RIGHT_UNSIGNED -> shiftRight(op, left, right);
                };
        return result.max() == 0 ? ZERO : result;
    }

    /** The fixed part of a sum rises to its top, where an addressing mode can take it. */
    private static Expr add(Expr left, Expr right) {
        if (right.equals(ZERO)) {
            return left;
        }
        if (left instanceof Expr.Address address && right instanceof Const offset) {
            return new Expr.Address(address.global(), address.offset() + offset.value());
        }
        if (left instanceof Binary sum && hasOffset(sum)) {
            if (!isFixed(right)) {
                return binary(Op.ADD, binary(Op.ADD, sum.left(), right), sum.right());
            }
            if (sum.right() instanceof Const || right instanceof Const) {
                return binary(Op.ADD, sum.left(), binary(Op.ADD, sum.right(), right));
            }
        }
        if (right instanceof Binary sum && hasOffset(sum)) {
            return binary(Op.ADD, binary(Op.ADD, left, sum.left()), sum.right());
        }
        if (left instanceof Binary difference && isFromConstant(difference) && right instanceof Const) {
            return binary(Op.SUBTRACT, binary(Op.ADD, difference.left(), right), difference.right());
        }
        if (right instanceof Binary difference
                && isFromConstant(difference)
                && difference.left().equals(ZERO)) {
            return binary(Op.SUBTRACT, left, difference.right());
        }
        return new Binary(Op.ADD, left, right);
    }

    private static Expr subtract(Expr left, Expr right) {
        if (left.equals(right)) {
            return ZERO;
        }
        if (right instanceof Const number) {
            return binary(Op.ADD, left, new Const(-number.value()));
        }
        if (left instanceof Binary sum && hasOffset(sum)) {
            return binary(Op.ADD, binary(Op.SUBTRACT, sum.left(), right), sum.right());
        }
        if (right instanceof Binary difference && isFromConstant(difference)) {
            return binary(Op.SUBTRACT, binary(Op.ADD, left, difference.right()), difference.left());
        }
        return withConstant(Op.ADD, right)
                .map(sum -> binary(Op.SUBTRACT, binary(Op.SUBTRACT, left, sum.left()), sum.right()))
                .orElse(new Binary(Op.SUBTRACT, left, right));
    }

    static boolean hasOffset(Binary binary) {
        return binary.op() == Op.ADD && isFixed(binary.right());
    }

    private static boolean isFromConstant(Binary binary) {
        return binary.op() == Op.SUBTRACT && binary.left() instanceof Const;
    }

    /** Multiplying by a constant, and shifting left by one. */
    private static Expr scale(Expr tree, int by) {
        int factor = by & 0xFFFF;
        if (factor <= 1) {
            return factor == 0 ? ZERO : tree;
        }
        if (tree instanceof Binary inner && inner.right() instanceof Const number) {
            if (inner.op() == Op.ADD) {
                return binary(Op.ADD, scale(inner.left(), factor), new Const(number.value() * factor));
            }
            if (inner.op() == Op.MULTIPLY || inner.op() == Op.SHIFT_LEFT) {
                return scale(inner.left(), inner.op().apply(factor, number.value()));
            }
        }
        if (factor == 0xFFFF) {
            return binary(Op.SUBTRACT, ZERO, tree);
        }
        return Integer.bitCount(factor) == 1
                ? new Binary(Op.SHIFT_LEFT, tree, log2(factor))
                : new Binary(Op.MULTIPLY, tree, new Const(factor));
    }

    private static Expr divide(Op op, Expr left, Expr right) {
        if (right instanceof Const divisor && divisor.value() <= 1) {
            return scale(left, divisor.value());
        }
        if (op == Op.DIVIDE_SIGNED && !(isNeverNegative(left) && isNeverNegative(right))) {
            return new Binary(op, left, right);
        }
        return right instanceof Const divisor && Integer.bitCount(divisor.value()) == 1
                ? binary(Op.SHIFT_RIGHT_UNSIGNED, left, log2(divisor.value()))
                : new Binary(Op.DIVIDE_UNSIGNED, left, right);
    }

    private static Expr remainder(Op op, Expr left, Expr right) {
        if (op == Op.REMAINDER_SIGNED && !(isNeverNegative(left) && isNeverNegative(right))) {
            return new Binary(op, left, right);
        }
        if (right instanceof Const divisor && (divisor.value() == 0 || left.max() < divisor.value())) {
            return left;
        }
        return right instanceof Const divisor && Integer.bitCount(divisor.value()) == 1
                ? binary(Op.AND, left, new Const(divisor.value() - 1))
                : new Binary(Op.REMAINDER_UNSIGNED, left, right);
    }

    private static Expr bitwise(Op op, Expr left, Expr right) {
        if (left.equals(right)) {
            return op == Op.XOR ? ZERO : left;
        }
        if (!(right instanceof Const bits)) {
            return new Binary(op, left, right);
        }
        int possible = Integer.highestOneBit(left.max() | 1) * 2 - 1;
        if (op == Op.AND ? (possible & ~bits.value()) == 0 : bits.value() == 0) {
            return left;
        }
        Optional<Binary> inner = withConstant(op, left);
        if (inner.isPresent()) {
            return binary(op, inner.get().left(), binary(op, inner.get().right(), bits));
        }
        Expr operand = op == Op.AND && bits.value() <= BYTE.mask() ? uncut(left, BYTE) : left;
        return operand.equals(left) ? new Binary(op, left, right) : binary(op, operand, right);
    }

    private static Expr shiftRight(Op given, Expr left, Expr right) {
        Op op = isNeverNegative(left) ? Op.SHIFT_RIGHT_UNSIGNED : given;
        if (!(right instanceof Const number)) {
            return new Binary(op, left, right);
        }
        int count = number.value() & SHIFT_MASK;
        return withConstant(op, left)
                .filter(inner -> inner.right().max() + count <= SHIFT_MASK)
                .<Expr>map(inner ->
                        new Binary(op, inner.left(), new Const(inner.right().max() + count)))
                .orElse(count == 0 ? left : new Binary(op, left, new Const(count)));
    }

    private static Const log2(int power) {
        return new Const(Integer.numberOfTrailingZeros(power));
    }
}
