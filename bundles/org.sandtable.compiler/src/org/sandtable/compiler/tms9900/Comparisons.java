package org.sandtable.compiler.tms9900;

import static org.sandtable.compiler.ir.Width.BYTE;
import static org.sandtable.compiler.ir.Width.WORD;
import static org.sandtable.compiler.tms9900.Opcode.C;
import static org.sandtable.compiler.tms9900.Opcode.CI;
import static org.sandtable.compiler.tms9900.Opcode.CZC;

import java.util.Optional;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Binary;
import org.sandtable.compiler.ir.Expr.Const;
import org.sandtable.compiler.ir.Op;
import org.sandtable.compiler.ir.Relation;
import org.sandtable.compiler.ir.Width;
import org.sandtable.compiler.tms9900.Operand.Immediate;

/** Code that compares two trees. */
final class Comparisons {
    private final Emitter code;
    private final TreeSelector trees;

    Comparisons(Emitter code, TreeSelector trees) {
        this.code = code;
        this.trees = trees;
    }

    /** Sets the status, and gives the condition under which the relation holds. */
    Relation compare(Relation asked, Expr left, Expr right) {
        if (Shapes.constant(left).isPresent() && Shapes.constant(right).isEmpty()) {
            return compare(asked.swapped(), right, left);
        }
        int most = left.max() | right.max();
        Relation relation = most <= Short.MAX_VALUE ? asked.unsigned() : asked;
        Width width = most <= 0xFF && (trees.favoursBytes(left) || trees.favoursBytes(right)) ? BYTE : WORD;
        if (Shapes.is(right, 0, WORD)) {
            return test(relation, width, left);
        }
        // There is no single jump for signed "or equal".
        if (right instanceof Const limit && relation == Relation.GREATER_OR_EQUAL && limit.signed() > Short.MIN_VALUE) {
            return compare(Relation.GREATER, left, new Const(limit.value() - 1));
        }
        if (right instanceof Const limit && relation == Relation.LESS_OR_EQUAL && limit.signed() < Short.MAX_VALUE) {
            return compare(Relation.LESS, left, new Const(limit.value() + 1));
        }
        if (trees.need(width, right) > trees.need(width, left)) {
            Operand second = trees.source(width, right);
            code.add(C.of(width), trees.source(width, left), second);
            return relation;
        }
        Operand first = trees.source(width, left);
        if (width == WORD && first instanceof Register && Shapes.constant(right).isPresent()) {
            code.add(CI, first, new Immediate(Shapes.constant(right).get()));
        } else {
            code.add(C.of(width), first, trees.source(width, right));
        }
        return relation;
    }

    private Relation test(Relation relation, Width width, Expr tree) {
        boolean equality = relation == Relation.EQUAL || relation == Relation.NOT_EQUAL;
        if (equality && width == WORD && tree instanceof Binary masked && masked.op() == Op.AND) {
            Optional<Register> bits = trees.registerWith(masked.left());
            if (bits.isPresent()) {
                code.add(CZC, trees.source(WORD, masked.right()), bits.get());
                return relation;
            }
        }
        code.test(width, trees.source(width, tree));
        return relation;
    }
}
