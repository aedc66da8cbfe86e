package org.sandtable.compiler.m6809;

import static org.sandtable.compiler.m6809.Register.A;
import static org.sandtable.compiler.m6809.Register.B;
import static org.sandtable.compiler.m6809.Register.D;

import java.util.Optional;
import org.sandtable.compiler.assembly.Item;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Binary;
import org.sandtable.compiler.ir.Expr.Const;
import org.sandtable.compiler.ir.Op;
import org.sandtable.compiler.ir.Relation;
import org.sandtable.compiler.ir.Width;

/** Sets the flags for a branch. It always tests; {@link Peephole} drops the test if the flags were already set. */
final class Comparisons {
    private static final Const ZERO = new Const(0);

    private final Emitter out;
    private final Trees trees;

    Comparisons(Emitter out, Trees trees) {
        this.out = out;
        this.trees = trees;
    }

    /** Gives the branch to take if the relation holds. */
    Condition compare(Relation relation, Expr left, Expr right) {
        boolean bytes = Trees.isByte(left) && Trees.isByte(right);
        Relation asked = bytes ? relation.unsigned() : relation;
        Width width = bytes ? Width.BYTE : Width.WORD;
        if (right.equals(ZERO) && asked != Relation.LOWER && asked != Relation.HIGHER_OR_SAME) {
            return withZero(asked, left, width);
        }
        if (!bytes && tryInIndexRegister(left, right)) {
            return Condition.of(asked);
        }
        if (!bytes && tryInIndexRegister(right, left)) {
            return Condition.of(asked.swapped());
        }
        boolean signless = !asked.isSigned() || left.max() <= Short.MAX_VALUE;
        if (!bytes && signless && left instanceof Binary && isNarrow(right)) {
            return compareByHalves(asked.unsigned(), left, right);
        }
        if (trees.prefersSwapped(left, right, width)) {
            return compare(asked.swapped(), right, left);
        }
        if (bytes
                && trees.accumulatorFor(left) == A
                && trees.ready(right, width).isPresent()) {
            out.add(Operation.CMP, A, trees.ready(right, width).get());
        } else {
            Register accumulator = Register.accumulator(width);
            out.add(Operation.CMP, accumulator, trees.operands(accumulator, left, width, right));
        }
        return Condition.of(asked);
    }

    /** Compares a word with a byte in memory. A high byte that is not zero settles it. */
    private Condition compareByHalves(Relation unsigned, Expr word, Expr narrow) {
        Operand low = trees.operands(D, word, Width.BYTE, narrow);
        String settled = out.newLabel();
        out.add(Operation.CMP, A, Operand.immediate(0));
        out.add(new Jump(Condition.BNE, settled));
        out.add(Operation.CMP, B, low);
        out.add(new Item.Label(settled));
        return Condition.of(unsigned);
    }

    private boolean tryInIndexRegister(Expr left, Expr right) {
        Optional<Register> home = trees.homeOf(left).filter(register -> !(right instanceof Binary));
        if (home.isPresent()) {
            out.add(Operation.CMP, home.get(), trees.operands(home.get(), left, Width.WORD, right));
            return true;
        }
        Optional<Register> index = trees.indexHolding(left).filter(register -> !(left instanceof Const));
        Optional<Operand> operand = trees.ready(right, Width.WORD);
        index.ifPresent(register -> operand.ifPresent(other -> out.add(Operation.CMP, register, other)));
        return index.isPresent() && operand.isPresent();
    }

    private Condition withZero(Relation relation, Expr value, Width width) {
        Condition condition =
                switch (relation) {
                    case HIGHER -> Condition.BNE;
                    case LOWER_OR_SAME -> Condition.BEQ;
                    case LESS -> Condition.BMI;
                    case GREATER_OR_EQUAL -> Condition.BPL;
                    default -> Condition.of(relation);
                };
        if (width == Width.BYTE) {
            testByte(value);
        } else if (value instanceof Binary masked
                && masked.op() == Op.AND
                && masked.right() instanceof Const mask
                && (mask.value() & 0xFF) == 0
                && !relation.isSigned()) {
            trees.load(D, masked.left());
            out.add(Operation.BIT, A, Operand.immediate(mask.value() >> 8));
        } else if (trees.holds(D, value) || !tryInIndexRegister(value, ZERO)) {
            trees.load(D, value);
            if (condition == Condition.BMI || condition == Condition.BPL) {
                out.add(Operation.TST, A);
            } else {
                out.add(Operation.CMP, D, Operand.immediate(0));
            }
        }
        return condition;
    }

    private void testByte(Expr value) {
        if (trees.accumulatorFor(value) == A) {
            out.add(Operation.TST, A);
        } else if (value instanceof Binary masked && masked.op() == Op.AND && !trees.holds(B, value)) {
            boolean swapped = trees.prefersSwapped(masked.left(), masked.right(), Width.BYTE);
            Expr first = swapped ? masked.right() : masked.left();
            Expr second = swapped ? masked.left() : masked.right();
            out.add(Operation.BIT, B, trees.operands(B, first, Width.BYTE, second));
        } else {
            trees.load(B, value);
            out.add(Operation.TST, B);
        }
    }

    private boolean isNarrow(Expr tree) {
        return !(tree instanceof Const)
                && Trees.isByte(tree)
                && trees.ready(tree, Width.BYTE).isPresent();
    }
}
