package org.sandtable.system.tests.language;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;

/**
 * A random program's meaning, which is built beside its text and owes nothing to the compiler. Orders has no recursion,
 * so every variable can have cells of its own.
 */
final class Model {
    /** An expression and its value. */
    record Term(String text, IntSupplier value) {
        int get() {
            return value.getAsInt();
        }
    }

    /** A variable, or a part of one. */
    record Place(String text, Shape shape, boolean writable, IntSupplier address) {}

    record Parameter(Shape shape, boolean ref) {
        boolean isValue() {
            return !ref && shape instanceof Shape.Scalar;
        }
    }

    record Fun(String name, List<Parameter> parameters, Optional<Shape.Scalar> result, int cost, Body body) {}

    interface Body {
        /** @param arguments values, or for a {@code ref}, a record or an array, addresses */
        int run(int[] arguments);
    }

    static final class OutOfBounds extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    final int[] cells = new int[0x4000];
    final List<String> events = new ArrayList<>();

    private int used;

    Place variable(String name, Shape shape, boolean writable) {
        int address = used;
        used += shape.cells().size();
        return new Place(name, shape, writable, () -> address);
    }

    /** A cell for the model's own use. */
    int cell() {
        return used++;
    }

    Term read(Place place) {
        return new Term(place.text(), () -> cells[place.address().getAsInt()]);
    }

    int[] contents(Place place) {
        int address = place.address().getAsInt();
        return Arrays.copyOfRange(
                cells, address, address + place.shape().cells().size());
    }

    /** The operator as the language's manual defines it. */
    static int apply(String operator, Shape.Scalar domain, int left, int right) {
        int a = domain.wrap(left);
        int b = domain.wrap(right);
        return domain.wrap(
                switch (operator) {
                    case "+" -> a + b;
                    case "-" -> a - b;
                    case "*" -> a * b;
                    case "/" -> b == 0 ? 0 : a / b;
                    case "%" -> b == 0 ? a : a % b;
                    case "&" -> a & b;
                    case "|" -> a | b;
                    case "^" -> a ^ b;
                    case "<<" -> a << (b & 15);
                    case ">>" -> a >> (b & 15);
                    case "==" -> a == b ? 1 : 0;
                    case "!=" -> a != b ? 1 : 0;
                    case "<" -> a < b ? 1 : 0;
                    case "<=" -> a <= b ? 1 : 0;
                    case ">" -> a > b ? 1 : 0;
                    case ">=" -> a >= b ? 1 : 0;
                    default -> throw new IllegalArgumentException(operator);
                });
    }
}
