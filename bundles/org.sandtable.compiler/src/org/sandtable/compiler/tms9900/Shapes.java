package org.sandtable.compiler.tms9900;

import java.util.Optional;
import org.sandtable.compiler.assembly.Term;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Binary;
import org.sandtable.compiler.ir.Expr.Const;
import org.sandtable.compiler.ir.Expr.Load;
import org.sandtable.compiler.ir.Op;
import org.sandtable.compiler.ir.Width;

/** Patterns in trees that the CPU has a use for. */
final class Shapes {
    private Shapes() {}

    /** The value of a tree that is known once the program is linked. */
    static Optional<Term> constant(Expr tree) {
        if (tree instanceof Expr.Address address) {
            return Optional.of(new Term.Symbol(address.global().name(), address.offset()));
        }
        return tree instanceof Const number ? Optional.of(new Term.Literal(number.signed())) : Optional.empty();
    }

    /** Whether the tree is this number, as far as the width reaches. */
    static boolean is(Expr tree, int number, Width width) {
        return tree instanceof Const constant && (constant.value() & width.mask()) == (number & width.mask());
    }

    static Expr plus(Expr tree, int offset) {
        if (tree instanceof Expr.Address address) {
            return new Expr.Address(address.global(), address.offset() + offset);
        }
        if (tree instanceof Const number) {
            return new Const(number.value() + offset);
        }
        if (tree instanceof Binary sum
                && sum.op() == Op.ADD
                && constant(sum.right()).isPresent()) {
            return new Binary(Op.ADD, sum.left(), plus(sum.right(), offset));
        }
        return new Binary(Op.ADD, tree, new Const(offset));
    }

    static Expr cut(Expr tree, Width width) {
        if (tree.max() <= width.mask()) {
            return tree;
        }
        return tree instanceof Const number
                ? new Const(number.value() & width.mask())
                : new Binary(Op.AND, tree, new Const(width.mask()));
    }

    /** The tree without a mask that keeps all the bits of the width. */
    static Expr uncut(Expr tree, Width width) {
        return tree instanceof Binary binary && binary.op() == Op.AND && is(binary.right(), -1, width)
                ? uncut(binary.left(), width)
                : tree;
    }

    static Expr complement(Expr tree, Width width) {
        if (tree instanceof Const number) {
            return new Const(~number.value());
        }
        return tree instanceof Binary binary && binary.op() == Op.XOR && is(binary.right(), -1, width)
                ? binary.left()
                : new Binary(Op.XOR, tree, new Const(-1));
    }

    static Binary swapped(Binary binary) {
        return new Binary(binary.op(), binary.right(), binary.left());
    }

    /** Whether the operation can be done on a byte or a word wherever that lies. */
    static boolean worksInMemory(Op op) {
        return op == Op.ADD || op == Op.SUBTRACT || op == Op.AND || op == Op.OR;
    }

    /** Whether the operation at the root is done in R0 and R1. */
    static boolean takesPair(Binary binary) {
        return switch (binary.op()) {
            case MULTIPLY -> !(binary.right() instanceof Const factor && Integer.bitCount(factor.value()) == 1);
            case DIVIDE_SIGNED, DIVIDE_UNSIGNED, REMAINDER_SIGNED, REMAINDER_UNSIGNED -> true;
            default -> false;
        };
    }

    /** How many of the tree's operations are done in R0 and R1. */
    static int pairsIn(Expr tree) {
        if (tree instanceof Binary binary) {
            return (takesPair(binary) ? 1 : 0) + pairsIn(binary.left()) + pairsIn(binary.right());
        }
        return tree instanceof Load load ? pairsIn(load.address()) : 0;
    }
}
