package org.sandtable.debug.values;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.sandtable.games.Edition;
import org.sandtable.model.Square;
import org.sandtable.orders.types.Alias;
import org.sandtable.orders.types.ArrayType;
import org.sandtable.orders.types.EnumType;
import org.sandtable.orders.types.Primitive;
import org.sandtable.orders.types.RecordType;
import org.sandtable.orders.types.Type;
import org.sandtable.orders.types.Value;

/** Writes values as a designer reads them: an enum by name, and a square as {@code [4, 9]}. */
public final class Notation {
    private static final int LONGEST_SUMMARY = 80;

    /** Two numbers in brackets. Orders would take them for an array, of which a debugger has no need. */
    private static final Pattern SQUARE = Pattern.compile("\\[\\s*\\d{1,3}\\s*,\\s*\\d{1,3}\\s*]");

    private final List<Optional<Square>> squares;

    public Notation(Edition edition) {
        squares = IntStream.range(0, edition.squareCount())
                .mapToObj(edition::square)
                .toList();
    }

    public static boolean isSquare(Type type) {
        return type instanceof Alias alias && (alias.spelling().equals("Square") || isSquare(alias.target()));
    }

    /** Empty if the number is off the board. */
    public Optional<Square> square(int number) {
        return number >= 0 && number < squares.size() ? squares.get(number) : Optional.empty();
    }

    /** A long record or array is cut short. */
    public String text(Datum datum) {
        var text = new StringBuilder();
        append(datum, text);
        return text.toString();
    }

    private void append(Datum datum, StringBuilder text) {
        Type type = datum.type();
        if (!type.isAggregate()) {
            text.append(scalar(type, datum.value()));
            return;
        }
        boolean isRecord = type.resolved() instanceof RecordType;
        text.append(isRecord ? "(" : "[");
        for (int i = 0; i < datum.partCount(); i++) {
            text.append(i == 0 ? "" : ", ");
            if (text.length() > LONGEST_SUMMARY) {
                text.append('…');
                break;
            }
            text.append(isRecord ? partName(type, i) + ": " : "");
            append(datum.part(i), text);
        }
        text.append(isRecord ? ")" : "]");
    }

    private String scalar(Type type, Value value) {
        if (value instanceof Value.Text words) {
            return '"' + words.text() + '"';
        }
        int number = (int) ((Value.Scalar) value).number();
        if (isSquare(type)) {
            return square(number).map(Square::toString).orElse(number == 0 ? "NOWHERE" : number + " (off the board)");
        }
        if (type.resolved() instanceof EnumType enumeration) {
            return number < enumeration.literals().size()
                    ? enumeration.literals().get(number)
                    : enumeration.spelling() + "(" + number + ")";
        }
        return type.resolved() == Primitive.BOOL ? Boolean.toString(number != 0) : Integer.toString(number);
    }

    /** A field's name, or an index. An array with an element for each square is taken to be indexed by them. */
    String partName(Type whole, int index) {
        if (whole.resolved() instanceof RecordType record) {
            return record.members().get(index).name();
        }
        var array = (ArrayType) whole.resolved();
        if (array.index().isPresent()) {
            return "[" + array.index().get().literals().get(index) + "]";
        }
        Optional<Square> square = array.length() == squares.size() ? square(index) : Optional.empty();
        return "[" + index + "]" + square.map(at -> " at " + at).orElse("");
    }

    /** What follows an expression for the whole in one for its part. */
    static String selector(Type whole, int index) {
        if (whole.resolved() instanceof RecordType record) {
            return "." + record.members().get(index).name();
        }
        return ((ArrayType) whole.resolved())
                .index()
                .map(names -> "[" + names.spelling() + "." + names.literals().get(index) + "]")
                .orElse("[" + index + "]");
    }

    /** The expression in plain Orders, with each square as its number. */
    String withSquaresAsNumbers(String expression) throws ExpressionException {
        var plain = new StringBuilder();
        Matcher found = SQUARE.matcher(expression);
        while (found.find()) {
            int number = squares.indexOf(Optional.of(Square.valueOf(found.group())));
            if (number < 0) {
                throw new ExpressionException(found.group() + " is off the board");
            }
            found.appendReplacement(plain, Integer.toString(number));
        }
        return found.appendTail(plain).toString();
    }
}
