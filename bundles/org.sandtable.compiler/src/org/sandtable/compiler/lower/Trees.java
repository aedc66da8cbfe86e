package org.sandtable.compiler.lower;

import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Op;
import org.sandtable.compiler.ir.Width;

/** Shorthand for building expression trees. */
final class Trees {
    static final Expr ZERO = new Expr.Const(0);

    private Trees() {}

    static Expr plus(Expr base, int offset) {
        if (base instanceof Expr.Address address) {
            return new Expr.Address(address.global(), address.offset() + offset);
        }
        if (base instanceof Expr.Const constant) {
            return new Expr.Const(constant.value() + offset);
        }
        return offset == 0 ? base : new Expr.Binary(Op.ADD, base, new Expr.Const(offset));
    }

    static Expr times(Expr value, int factor) {
        if (value instanceof Expr.Const constant) {
            return new Expr.Const(constant.value() * factor);
        }
        return factor == 1 ? value : new Expr.Binary(Op.MULTIPLY, value, new Expr.Const(factor));
    }

    static Expr cutTo(Width width, Expr value) {
        if (value instanceof Expr.Const constant) {
            return new Expr.Const(constant.value() & width.mask());
        }
        return value.max() <= width.mask() ? value : new Expr.Binary(Op.AND, value, new Expr.Const(width.mask()));
    }

    static boolean readsMemory(Expr value) {
        return value.contains(Expr.Load.class::isInstance);
    }
}
