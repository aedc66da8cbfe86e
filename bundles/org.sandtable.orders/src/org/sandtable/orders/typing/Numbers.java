package org.sandtable.orders.typing;

import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.sandtable.orders.Mistake;
import org.sandtable.orders.syntax.Expression;
import org.sandtable.orders.types.ArrayType;
import org.sandtable.orders.types.EnumType;
import org.sandtable.orders.types.Primitive;
import org.sandtable.orders.types.Type;
import org.sandtable.orders.types.Unstored;

/** How bytes, words, ints and exact constants mix. */
public final class Numbers {
    private static final Set<Type> NUMERIC =
            Set.of(Primitive.BYTE, Primitive.WORD, Primitive.INT, Unstored.NUMBER, Unstored.BYTE_ARITHMETIC);

    private final Types types;

    Numbers(Types types) {
        this.types = types;
    }

    public static boolean isNumeric(Type type) {
        return NUMERIC.contains(type.resolved());
    }

    /** Whether the value is a number, a bool or an enum's, and so can be compared and converted. */
    public static boolean isDiscrete(Type type) {
        return isNumeric(type) || type.resolved() == Primitive.BOOL || type.resolved() instanceof EnumType;
    }

    /** How a value of this type is kept in memory. */
    public static Type stored(Type type) {
        return type instanceof Unstored && isNumeric(type) ? Primitive.INT : type;
    }

    /** {@code WORD} or {@code INT}: what an operation on these operands is done in. */
    public Primitive domain(Expression... operands) {
        if (anyIs(Primitive.INT, operands)) {
            return Primitive.INT;
        }
        boolean large =
                Arrays.stream(operands).anyMatch(operand -> exact(operand).orElse(0L) > Primitive.INT.max());
        return large || anyIs(Primitive.WORD, operands) ? Primitive.WORD : Primitive.INT;
    }

    /** The type of arithmetic on these operands. */
    Type join(Expression... operands) {
        Primitive domain = domain(operands);
        return domain == Primitive.WORD || anyIs(Primitive.INT, operands) ? domain : Unstored.BYTE_ARITHMETIC;
    }

    /** Why the two cannot meet in one operation. Bit patterns may be written with either sign. */
    public Optional<Complaint> clash(Expression left, Expression right, boolean asBits) {
        if (anyIs(Primitive.INT, left, right) && anyIs(Primitive.WORD, left, right)) {
            return Optional.of(new Complaint(
                    Mistake.WRONG_TYPE, "An int and a word do not mix; convert one with int(…) or word(…)"));
        }
        Primitive domain = domain(left, right);
        return Stream.of(left, right)
                .flatMap(operand -> exact(operand).stream())
                .filter(number -> !domain.holds(number) && !(asBits && isSixteenBits(number)))
                .findFirst()
                .map(number -> doesNotFit(number, domain));
    }

    /** Why the value cannot be stored in a place of that type. */
    public Optional<Complaint> misfit(Expression value, Type wanted) {
        Type actual = types.of(value);
        Type from = actual.resolved();
        Type to = wanted.resolved();
        if (from == Unstored.UNKNOWN || to == Unstored.UNKNOWN || isSame(from, to)) {
            return Optional.empty();
        }
        String mismatch = "Expected " + Types.describe(wanted) + ", but this is " + Types.describe(actual);
        if (!isNumeric(from) || !isNumeric(to)) {
            String advice = to == Primitive.BOOL && isNumeric(from) ? "; compare it, as in 'x != 0'" : "";
            return Optional.of(new Complaint(Mistake.WRONG_TYPE, mismatch + advice));
        }
        if (from == Unstored.NUMBER) {
            var range = (Primitive) stored(to);
            return exact(value).filter(number -> !range.holds(number)).map(number -> doesNotFit(number, range));
        }
        return from == Primitive.BYTE || from == Unstored.BYTE_ARITHMETIC
                ? Optional.empty()
                : Optional.of(
                        new Complaint(Mistake.WRONG_TYPE, mismatch + "; convert it with " + wanted.spelling() + "(…)"));
    }

    /** Whether two types are the same but for aliases. */
    public static boolean isSame(Type one, Type other) {
        if (one.resolved() instanceof ArrayType a && other.resolved() instanceof ArrayType b) {
            return a.length() == b.length() && a.index().equals(b.index()) && isSame(a.element(), b.element());
        }
        return one.resolved().equals(other.resolved());
    }

    /** Whether the value is sure to be 0 to 255. */
    boolean isByte(Expression value) {
        return types.of(value).resolved() == Primitive.BYTE
                || exact(value).filter(Primitive.BYTE::holds).isPresent();
    }

    Optional<Long> exact(Expression value) {
        return types.of(value) == Unstored.NUMBER ? types.number(value) : Optional.empty();
    }

    static boolean isSixteenBits(long number) {
        return Primitive.INT.holds(number) || Primitive.WORD.holds(number);
    }

    static Complaint doesNotFit(long number, Primitive type) {
        return new Complaint(
                Mistake.OUT_OF_RANGE,
                number + " does not fit in " + Types.describe(type) + ", which holds " + type.min() + " to "
                        + type.max());
    }

    private boolean anyIs(Primitive type, Expression... operands) {
        return Arrays.stream(operands).anyMatch(operand -> types.of(operand).resolved() == type);
    }
}
