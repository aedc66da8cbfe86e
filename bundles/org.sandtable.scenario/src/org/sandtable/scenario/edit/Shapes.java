package org.sandtable.scenario.edit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.sandtable.model.Square;

/** The squares that a drawing tool covers, be they a map's or the pixels of an icon. */
public final class Shapes {
    private Shapes() {}

    /** The thinnest line, from one end to the other. Its squares may touch at corners only. */
    public static List<Square> line(Square from, Square to) {
        int across = to.column() - from.column();
        int down = to.row() - from.row();
        int steps = Math.max(Math.abs(across), Math.abs(down));
        var squares = new ArrayList<>(List.of(from));
        for (int step = 1; step <= steps; step++) {
            squares.add(from.plus(Math.round((float) across * step / steps), Math.round((float) down * step / steps)));
        }
        return squares;
    }

    /** A line in which each square shares an edge with the next, as a road's must. */
    public static List<Square> path(Square from, Square to) {
        var squares = new ArrayList<Square>();
        Square last = from;
        for (Square square : line(from, to)) {
            if (square.column() != last.column() && square.row() != last.row()) {
                squares.add(new Square(square.column(), last.row()));
            }
            squares.add(square);
            last = square;
        }
        return squares;
    }

    /** The border of the rectangle that has these two for opposite corners. */
    public static List<Square> frame(Square corner, Square opposite) {
        return corner.through(opposite)
                .filter(square -> square.column() == corner.column()
                        || square.column() == opposite.column()
                        || square.row() == corner.row()
                        || square.row() == opposite.row())
                .toList();
    }

    /** What can be reached from a square across edges. {@code belongs} must hold for finitely many squares. */
    public static Set<Square> flood(Square start, Predicate<Square> belongs) {
        var reached = new LinkedHashSet<>(List.of(start));
        var frontier = new ArrayDeque<>(reached);
        while (!frontier.isEmpty()) {
            for (Square next : frontier.remove().beside()) {
                if (belongs.test(next) && reached.add(next)) {
                    frontier.add(next);
                }
            }
        }
        return reached;
    }
}
