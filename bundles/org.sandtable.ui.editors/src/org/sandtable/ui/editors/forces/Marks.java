package org.sandtable.ui.editors.forces;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.sandtable.model.Square;
import org.sandtable.model.Unit;
import org.sandtable.model.view.Bitmap;
import org.sandtable.ui.editors.board.Grid;
import org.sandtable.ui.editors.widgets.Pen;

/** The page's colours, and the marks that it draws. Each has a dark edge, so that it shows on any terrain. */
final class Marks {
    static final Color MOVES = new Color(47, 200, 240);
    static final Color FIRE = new Color(255, 64, 48);
    static final Color ORDERS = new Color(255, 200, 0);

    private static final int LINE = 2;

    private final GC gc;
    private final Grid grid;

    Marks(GC gc, Grid grid) {
        this.gc = gc;
        this.grid = grid;
    }

    static Optional<Bitmap> iconOf(Unit unit) {
        return Optional.ofNullable(unit.getIcon())
                .filter(icon -> !icon.eIsProxy())
                .map(Bitmap::new);
    }

    /** A line round a set of squares. */
    void border(Set<Square> squares, Color colour) {
        stroke(
                colour,
                () -> squares.forEach(square -> {
                    Rectangle box = grid.bounds(square);
                    for (Square beside : square.beside()) {
                        if (!squares.contains(beside)) {
                            int x = box.x + (beside.column() > square.column() ? box.width : 0);
                            int y = box.y + (beside.row() > square.row() ? box.height : 0);
                            boolean upright = beside.row() == square.row();
                            gc.drawLine(x, y, upright ? x : x + box.width, upright ? y + box.height : y);
                        }
                    }
                }));
    }

    /** White, since red would not show on Red's counters. */
    void ring(Square square, boolean crossed) {
        Point centre = grid.centre(square);
        int radius = grid.cell() * 2 / 5;
        stroke(Pen.WHITE, () -> {
            gc.drawOval(centre.x - radius, centre.y - radius, 2 * radius, 2 * radius);
            if (crossed) {
                gc.drawLine(centre.x - radius, centre.y, centre.x + radius, centre.y);
                gc.drawLine(centre.x, centre.y - radius, centre.x, centre.y + radius);
            }
        });
    }

    void dot(Square square, Color colour) {
        Point centre = grid.centre(square);
        stroke(colour, () -> gc.drawOval(centre.x - 1, centre.y - 1, 2, 2));
    }

    /** From the edge of one square, through the middles of others. */
    void arrow(Square from, List<Square> route, Color colour) {
        Point start = grid.centre(from);
        Point first = grid.centre(route.get(0));
        var points = new ArrayList<>(List.of(new Point((start.x + first.x) / 2, (start.y + first.y) / 2)));
        route.forEach(square -> points.add(grid.centre(square)));
        Point tip = points.get(points.size() - 1);
        Point before = points.get(points.size() - 2);
        double back = Math.atan2(before.y - tip.y, before.x - tip.x);
        stroke(colour, () -> {
            polyline(points);
            polyline(List.of(barb(tip, back - Math.PI / 6), tip, barb(tip, back + Math.PI / 6)));
        });
    }

    private Point barb(Point tip, double angle) {
        double length = grid.cell() / 3.0;
        return new Point(
                tip.x + (int) Math.round(length * Math.cos(angle)), tip.y + (int) Math.round(length * Math.sin(angle)));
    }

    void flag(Square square) {
        Rectangle box = grid.bounds(square);
        int pole = box.x + box.width / 3;
        int top = box.y + box.height / 6;
        List<Point> shape = List.of(
                new Point(pole, box.y + box.height * 5 / 6),
                new Point(pole, top),
                new Point(pole + box.width / 2, top + box.height / 5),
                new Point(pole, top + box.height * 2 / 5));
        stroke(Pen.WHITE, () -> polyline(shape));
    }

    /** A few characters in the bottom right corner. */
    void badge(Square square, String text) {
        Rectangle box = grid.bounds(square);
        Point size = gc.stringExtent(text);
        gc.setBackground(Pen.BLACK);
        gc.setForeground(Pen.WHITE);
        gc.drawString(text, box.x + box.width - size.x, box.y + box.height - size.y);
    }

    private void polyline(List<Point> points) {
        gc.drawPolyline(points.stream()
                .flatMapToInt(point -> IntStream.of(point.x, point.y))
                .toArray());
    }

    private void stroke(Color colour, Runnable shape) {
        gc.setAntialias(SWT.ON);
        gc.setLineCap(SWT.CAP_ROUND);
        gc.setLineJoin(SWT.JOIN_ROUND);
        gc.setForeground(Pen.BLACK);
        gc.setLineWidth(LINE + 2);
        shape.run();
        gc.setForeground(colour);
        gc.setLineWidth(LINE);
        shape.run();
        gc.setLineWidth(0);
        gc.setAntialias(SWT.DEFAULT);
    }
}
