package org.sandtable.debug.values;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.sandtable.compiler.link.Home;
import org.sandtable.debug.history.Input;
import org.sandtable.orders.types.EnumType;
import org.sandtable.orders.types.Primitive;
import org.sandtable.orders.types.Type;
import org.sandtable.orders.types.Value;
import org.sandtable.orders.typing.Numbers;
import org.sandtable.orders.typing.Types;

/** A variable, a part of one or the result of an expression, as it was at a suspension. Any thread can read it. */
public final class Variable {
    private final String name;
    private final String expression;
    private final Datum datum;
    private final StackFrame frame;

    Variable(String name, String expression, Datum datum, StackFrame frame) {
        this.name = name;
        this.expression = expression;
        this.datum = datum;
        this.frame = frame;
    }

    public String name() {
        return name;
    }

    /** How to write it in an expression, such as {@code army[3].at}. */
    public String expression() {
        return expression;
    }

    public Type type() {
        return datum.type();
    }

    public Value value() {
        return datum.value();
    }

    /** The value in the game's terms. A long record or array is cut short. */
    public String text() {
        return frame.notation().text(datum);
    }

    /** The frame that it was read in. */
    public StackFrame frame() {
        return frame;
    }

    public int partCount() {
        return datum.partCount();
    }

    public Variable part(int index) {
        return new Variable(
                frame.notation().partName(type(), index),
                expression + Notation.selector(type(), index),
                datum.part(index),
                frame);
    }

    /** A record's fields, or an array's elements. */
    public List<Variable> parts() {
        return IntStream.range(0, partCount()).mapToObj(this::part).toList();
    }

    /** Not so for a string, a whole record or array, or a local in a register anywhere but at its own statement. */
    public boolean isChangeable() {
        return datum.home().isPresent() && Numbers.isDiscrete(type());
    }

    /** What would give it a new value, which may be any expression. This alone changes nothing. */
    public Input.Action assignment(String value) throws ExpressionException {
        if (!isChangeable()) {
            throw new ExpressionException("'" + name + "' cannot be changed here");
        }
        int number = numberFor(value.strip());
        if (datum.home().orElseThrow() instanceof Home.Cell cell) {
            byte[] word = {(byte) (number >> Byte.SIZE), (byte) number};
            return new Input.Poke(
                    cell.address(),
                    Arrays.copyOfRange(word, word.length - cell.width().size(), word.length));
        }
        return new Input.SetRegister(((Home.Register) datum.home().orElseThrow()).name(), number & 0xFFFF);
    }

    private int numberFor(String value) throws ExpressionException {
        Type wanted = type().resolved();
        if (wanted instanceof EnumType enumeration && enumeration.literals().contains(value)) {
            return enumeration.literals().indexOf(value);
        }
        Datum given = frame.evaluate(value).datum;
        if (!(Numbers.isNumeric(wanted) ? Numbers.isNumeric(given.type()) : Numbers.isSame(wanted, given.type()))) {
            throw new ExpressionException(
                    "Expected " + Types.describe(type()) + ", but this is " + Types.describe(given.type()));
        }
        long number = ((Value.Scalar) given.value()).number();
        if (wanted instanceof Primitive range && !range.holds(number)) {
            throw new ExpressionException(number + " does not fit in " + Types.describe(range));
        }
        return (int) number;
    }

    @Override
    public String toString() {
        return name + " = " + text();
    }
}
