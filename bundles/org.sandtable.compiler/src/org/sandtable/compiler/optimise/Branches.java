package org.sandtable.compiler.optimise;

import org.sandtable.compiler.ir.Exit;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Binary;
import org.sandtable.compiler.ir.Expr.Const;
import org.sandtable.compiler.ir.Op;
import org.sandtable.compiler.ir.Relation;

/** Gives a branch its simplest form: unsigned if that is the same, any constant on the right, or just a jump. */
final class Branches {
    private Branches() {}

    /** The operands must be canonical. */
    static Exit simplify(Exit.Branch branch) {
        Expr left = branch.left();
        Expr right = branch.right();
        boolean small = Algebra.isNeverNegative(left) && Algebra.isNeverNegative(right);
        Relation relation = small ? branch.relation().unsigned() : branch.relation();
        if (branch.ifTrue() == branch.ifFalse() || left.equals(right)) {
            return decided(branch, relation.holds(0, 0));
        }
        if (left instanceof Const a && right instanceof Const b) {
            return decided(branch, relation.holds(a.value(), b.value()));
        }
        if (left instanceof Const) {
            return simplify(asking(branch, relation.swapped(), right, left));
        }
        return right instanceof Const limit
                ? againstConstant(asking(branch, relation, left, right), limit.value())
                : asking(branch, relation, left, right);
    }

    private static Exit againstConstant(Exit.Branch branch, int limit) {
        Relation relation = branch.relation();
        int most = branch.left().max();
        if (relation == Relation.EQUAL || relation == Relation.NOT_EQUAL) {
            return most < limit ? decided(branch, relation == Relation.NOT_EQUAL) : equality(branch, limit);
        }
        if (relation.isSigned()) {
            return branch;
        }
        boolean atZero = relation.holds(0, limit);
        if (atZero == relation.holds(most, limit)) {
            return decided(branch, atZero);
        }
        return atZero == relation.holds(1, limit)
                ? branch
                : equality(
                        asking(branch, atZero ? Relation.EQUAL : Relation.NOT_EQUAL, branch.left(), new Const(0)), 0);
    }

    /** Moves what can be undone to the other side. */
    private static Exit equality(Exit.Branch branch, int limit) {
        if (!(branch.left() instanceof Binary binary)) {
            return branch;
        }
        Op op = binary.op();
        if ((op == Op.ADD || op == Op.XOR) && binary.right() instanceof Const number) {
            var other = new Const((op == Op.ADD ? Op.SUBTRACT : op).apply(limit, number.value()));
            return simplify(asking(branch, branch.relation(), binary.left(), other));
        }
        return limit == 0 && (op == Op.SUBTRACT || op == Op.XOR)
                ? simplify(asking(branch, branch.relation(), binary.left(), binary.right()))
                : branch;
    }

    private static Exit.Branch asking(Exit.Branch branch, Relation relation, Expr left, Expr right) {
        return new Exit.Branch(relation, left, right, branch.ifTrue(), branch.ifFalse());
    }

    private static Exit decided(Exit.Branch branch, boolean holds) {
        return new Exit.Jump(holds ? branch.ifTrue() : branch.ifFalse());
    }
}
