package org.sandtable.compiler.ir;

import java.util.function.IntBinaryOperator;
import org.sandtable.orders.types.Primitive;

/** The operations on 16-bit values. What {@link #apply} gives is their definition, for every back end. */
public enum Op {
    ADD("+", true, (a, b) -> a + b),
    SUBTRACT("-", false, (a, b) -> a - b),
    MULTIPLY("*", true, (a, b) -> a * b),
    DIVIDE_UNSIGNED("/u", false, (a, b) -> b == 0 ? 0 : a / b),
    DIVIDE_SIGNED("/s", false, (a, b) -> b == 0 ? 0 : (short) a / (short) b),
    REMAINDER_UNSIGNED("%u", false, (a, b) -> b == 0 ? a : a % b),
    REMAINDER_SIGNED("%s", false, (a, b) -> b == 0 ? a : (short) a % (short) b),
    AND("&", true, (a, b) -> a & b),
    OR("|", true, (a, b) -> a | b),
    XOR("^", true, (a, b) -> a ^ b),
    SHIFT_LEFT("<<", false, (a, b) -> a << (b & 15)),
    SHIFT_RIGHT_UNSIGNED(">>u", false, (a, b) -> a >> (b & 15)),
    SHIFT_RIGHT_SIGNED(">>s", false, (a, b) -> (short) a >> (b & 15));

    private final String symbol;
    private final boolean commutative;
    private final IntBinaryOperator definition;

    Op(String symbol, boolean commutative, IntBinaryOperator definition) {
        this.symbol = symbol;
        this.commutative = commutative;
        this.definition = definition;
    }

    /** Operands and result are 0 to 65,535. */
    public int apply(int left, int right) {
        return definition.applyAsInt(left, right) & 0xFFFF;
    }

    public boolean isCommutative() {
        return commutative;
    }

    /** Whether the result's low byte depends on the operands' low bytes alone, so that 8-bit arithmetic can give it. */
    public boolean isBytewise() {
        return commutative || this == SUBTRACT || this == SHIFT_LEFT;
    }

    @Override
    public String toString() {
        return symbol;
    }

    /** @param operator as Orders spells it */
    public static Op of(String operator, Primitive domain) {
        boolean signed = domain == Primitive.INT;
        return switch (operator) {
            case "+" -> ADD;
            case "-" -> SUBTRACT;
            case "*" -> MULTIPLY;
            case "/" -> signed ? DIVIDE_SIGNED : DIVIDE_UNSIGNED;
            case "%" -> signed ? REMAINDER_SIGNED : REMAINDER_UNSIGNED;
            case "&" -> AND;
            case "|" -> OR;
            case "^" -> XOR;
            case "<<" -> SHIFT_LEFT;
            case ">>" -> signed ? SHIFT_RIGHT_SIGNED : SHIFT_RIGHT_UNSIGNED;
            default -> throw new IllegalArgumentException(operator);
        };
    }
}
