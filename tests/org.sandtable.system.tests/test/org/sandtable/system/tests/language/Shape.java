package org.sandtable.system.tests.language;

import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A type in a random program. The model keeps each scalar in a cell of its own, whatever its size. */
sealed interface Shape {
    Struct PAIR = new Struct("Pair", List.of(Scalar.BYTE, Scalar.BYTE, Scalar.COLOUR));
    Struct UNIT = new Struct("Unit", List.of(Scalar.BYTE, Scalar.INT, PAIR, Scalar.BOOL, Scalar.WORD));
    List<Shape> AGGREGATES = List.of(
            PAIR,
            UNIT,
            new Row(Scalar.BYTE, 5),
            new Row(Scalar.WORD, 4),
            new Row(Scalar.INT, 3),
            new Row(PAIR, 3),
            new Row(UNIT, 2),
            new Row(new Row(Scalar.BYTE, 3), 2));

    String spelling();

    /** What its cells hold, in order. */
    List<Scalar> cells();

    enum Scalar implements Shape {
        BYTE("byte", 0, 255),
        WORD("word", 0, 65_535),
        INT("int", -32_768, 32_767),
        /** Arithmetic on bytes alone, which no declaration can name. */
        SMALL("int", -32_768, 32_767),
        BOOL("bool", 0, 1),
        COLOUR("Colour", 0, 3);

        static final List<Scalar> STORED = List.of(BYTE, BYTE, WORD, INT, INT, BOOL, COLOUR);
        static final List<Scalar> NUMBERS = List.of(BYTE, WORD, INT, SMALL);

        final int min;
        final int max;
        private final String spelling;

        Scalar(String spelling, int min, int max) {
            this.spelling = spelling;
            this.min = min;
            this.max = max;
        }

        @Override
        public String spelling() {
            return spelling;
        }

        @Override
        public List<Scalar> cells() {
            return List.of(this);
        }

        int wrap(int number) {
            return min + Math.floorMod(number - min, max - min + 1);
        }

        String literal(int value) {
            return switch (this) {
                case BOOL -> Boolean.toString(value != 0);
                case COLOUR -> "c" + value;
                default -> Integer.toString(value);
            };
        }
    }

    /** A record, whose fields are called m0, m1 and so on. */
    record Struct(String spelling, List<Shape> fields) implements Shape {
        @Override
        public List<Scalar> cells() {
            return fields.stream().flatMap(field -> field.cells().stream()).toList();
        }

        int offset(int field) {
            return new Struct(spelling, fields.subList(0, field)).cells().size();
        }

        String declaration() {
            return IntStream.range(0, fields.size())
                    .mapToObj(i -> "m" + i + ": " + fields.get(i).spelling())
                    .collect(Collectors.joining(", ", "record " + spelling + " { ", " }"));
        }
    }

    record Row(Shape element, int length) implements Shape {
        @Override
        public String spelling() {
            return element.spelling().replaceFirst("\\w+", "$0[" + length + "]");
        }

        @Override
        public List<Scalar> cells() {
            return Collections.nCopies(length, element).stream()
                    .flatMap(each -> each.cells().stream())
                    .toList();
        }
    }
}
