package org.sandtable.compiler.ir;

import org.sandtable.orders.types.Primitive;

/** The comparisons of 16-bit values. As in assembly, less and greater are signed; lower and higher are not. */
public enum Relation {
    EQUAL("=="),
    NOT_EQUAL("!="),
    LESS("<s"),
    GREATER_OR_EQUAL(">=s"),
    GREATER(">s"),
    LESS_OR_EQUAL("<=s"),
    LOWER("<u"),
    HIGHER_OR_SAME(">=u"),
    HIGHER(">u"),
    LOWER_OR_SAME("<=u");

    private final String symbol;

    Relation(String symbol) {
        this.symbol = symbol;
    }

    /** Operands are 0 to 65,535. */
    public boolean holds(int left, int right) {
        int order = isSigned() ? (short) left - (short) right : left - right;
        return switch (this) {
            case EQUAL -> order == 0;
            case NOT_EQUAL -> order != 0;
            case LESS, LOWER -> order < 0;
            case GREATER_OR_EQUAL, HIGHER_OR_SAME -> order >= 0;
            case GREATER, HIGHER -> order > 0;
            case LESS_OR_EQUAL, LOWER_OR_SAME -> order <= 0;
        };
    }

    public boolean isSigned() {
        return this != unsigned();
    }

    /** The relation that holds when this one does not. The constants are declared in such pairs. */
    public Relation negated() {
        return values()[ordinal() ^ 1];
    }

    /** The same question with the operands changed over. */
    public Relation swapped() {
        return switch (this) {
            case EQUAL, NOT_EQUAL -> this;
            case LESS -> GREATER;
            case GREATER -> LESS;
            case LESS_OR_EQUAL -> GREATER_OR_EQUAL;
            case GREATER_OR_EQUAL -> LESS_OR_EQUAL;
            case LOWER -> HIGHER;
            case HIGHER -> LOWER;
            case LOWER_OR_SAME -> HIGHER_OR_SAME;
            case HIGHER_OR_SAME -> LOWER_OR_SAME;
        };
    }

    public Relation unsigned() {
        return switch (this) {
            case LESS -> LOWER;
            case GREATER -> HIGHER;
            case LESS_OR_EQUAL -> LOWER_OR_SAME;
            case GREATER_OR_EQUAL -> HIGHER_OR_SAME;
            default -> this;
        };
    }

    @Override
    public String toString() {
        return symbol;
    }

    /** @param operator as Orders spells it */
    public static Relation of(String operator, Primitive domain) {
        Relation signed =
                switch (operator) {
                    case "==" -> EQUAL;
                    case "!=" -> NOT_EQUAL;
                    case "<" -> LESS;
                    case "<=" -> LESS_OR_EQUAL;
                    case ">" -> GREATER;
                    case ">=" -> GREATER_OR_EQUAL;
                    default -> throw new IllegalArgumentException(operator);
                };
        return domain == Primitive.INT ? signed : signed.unsigned();
    }
}
