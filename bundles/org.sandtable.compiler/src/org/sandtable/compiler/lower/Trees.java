package org.sandtable.compiler.lower;

import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Op;
import org.sandtable.compiler.ir.Relation;
import org.sandtable.compiler.ir.Width;
import org.sandtable.orders.types.Primitive;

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

    static Op operation(String operator, Primitive domain) {
        boolean signed = domain == Primitive.INT;
        return switch (operator) {
            case "+" -> Op.ADD;
            case "-" -> Op.SUBTRACT;
            case "*" -> Op.MULTIPLY;
            case "/" -> signed ? Op.DIVIDE_SIGNED : Op.DIVIDE_UNSIGNED;
            case "%" -> signed ? Op.REMAINDER_SIGNED : Op.REMAINDER_UNSIGNED;
            case "&" -> Op.AND;
            case "|" -> Op.OR;
            case "^" -> Op.XOR;
            case "<<" -> Op.SHIFT_LEFT;
            case ">>" -> signed ? Op.SHIFT_RIGHT_SIGNED : Op.SHIFT_RIGHT_UNSIGNED;
            default -> throw new IllegalArgumentException(operator);
        };
    }

    static Relation relation(String operator, Primitive domain) {
        Relation signed =
                switch (operator) {
                    case "==" -> Relation.EQUAL;
                    case "!=" -> Relation.NOT_EQUAL;
                    case "<" -> Relation.LESS;
                    case "<=" -> Relation.LESS_OR_EQUAL;
                    case ">" -> Relation.GREATER;
                    case ">=" -> Relation.GREATER_OR_EQUAL;
                    default -> throw new IllegalArgumentException(operator);
                };
        return domain == Primitive.INT ? signed : signed.unsigned();
    }
}
