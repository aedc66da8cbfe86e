package org.sandtable.model;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A place on a board or map, counted from 1, with [1, 1] at the top left. */
public record Square(int column, int row) {
    public static final Comparator<Square> ROW_BY_ROW =
            Comparator.comparingInt(Square::row).thenComparingInt(Square::column);

    /** The inverse of {@link #toString}. EMF finds it by this name. */
    public static Square valueOf(String text) {
        String[] parts = text.replaceAll("[\\[\\]\\s]", "").split(",");
        return new Square(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]));
    }

    /** The rectangle that has these two for opposite corners, row by row. */
    public Stream<Square> through(Square corner) {
        return span(row, corner.row).boxed().flatMap(r -> span(column, corner.column)
                .mapToObj(c -> new Square(c, r)));
    }

    private static IntStream span(int one, int other) {
        return IntStream.rangeClosed(Math.min(one, other), Math.max(one, other));
    }

    public Square plus(int columns, int rows) {
        return new Square(column + columns, row + rows);
    }

    /** As the crow flies. */
    public double distanceTo(Square other) {
        return Math.hypot(column - other.column, row - other.row);
    }

    /** The four squares that share an edge with this one, on the board or not. */
    public List<Square> beside() {
        return List.of(plus(0, -1), plus(-1, 0), plus(1, 0), plus(0, 1));
    }

    /** The eight squares that touch this one, on the board or not. */
    public List<Square> around() {
        return List.of(
                plus(-1, -1), plus(0, -1), plus(1, -1), plus(-1, 0), plus(1, 0), plus(-1, 1), plus(0, 1), plus(1, 1));
    }

    @Override
    public String toString() {
        return "[" + column + ", " + row + "]";
    }
}
