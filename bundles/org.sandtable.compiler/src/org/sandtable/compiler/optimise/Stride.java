package org.sandtable.compiler.optimise;

import static org.sandtable.compiler.ir.Width.WORD;

import java.util.Optional;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Binary;
import org.sandtable.compiler.ir.Expr.Const;
import org.sandtable.compiler.ir.Global;
import org.sandtable.compiler.ir.Op;

/**
 * How an index becomes an address.
 *
 * @param size of an element
 * @param array empty if the index only becomes an offset, which serves several arrays
 */
record Stride(int size, Optional<Global> array) {
    Expr scaled(Expr index) {
        return Algebra.simplify(new Binary(Op.MULTIPLY, index, new Const(size)));
    }

    Expr pointer(Expr index) {
        return Algebra.simplify(new Binary(Op.ADD, scaled(index), start()));
    }

    Expr offset(Expr pointer) {
        return Algebra.simplify(new Binary(Op.SUBTRACT, pointer, start()));
    }

    Expr index(Expr pointer) {
        return Algebra.simplify(new Binary(Op.DIVIDE_UNSIGNED, offset(pointer), new Const(size)));
    }

    /**
     * Whether the indexes up to this one are never negative, and give pointers that do not wrap round.
     *
     * @param headroom how far the end of any global is, at the least, below the highest address
     */
    boolean reaches(int index, int headroom) {
        int farthest = array.map(global -> global.type().size() + headroom).orElse(WORD.mask());
        return index <= Short.MAX_VALUE && (long) index * size <= Math.min(farthest, WORD.mask());
    }

    private Expr start() {
        return array.<Expr>map(global -> new Expr.Address(global, 0)).orElse(new Const(0));
    }
}
