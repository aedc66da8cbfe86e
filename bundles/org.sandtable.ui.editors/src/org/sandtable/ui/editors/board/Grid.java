package org.sandtable.ui.editors.board;

import java.util.List;
import java.util.Optional;
import org.eclipse.jface.util.Geometry;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.sandtable.model.Square;
import org.sandtable.ui.editors.widgets.Pen;

/**
 * Where the squares of a canvas lie, in points.
 *
 * @param cell the width and height of one
 * @param left where the first begins
 */
public record Grid(int columns, int rows, int cell, int left, int top) {
    public boolean contains(Square square) {
        return square.column() >= 1 && square.column() <= columns && square.row() >= 1 && square.row() <= rows;
    }

    public Rectangle bounds() {
        return new Rectangle(left, top, columns * cell, rows * cell);
    }

    public Rectangle bounds(Square square) {
        return new Rectangle(left + (square.column() - 1) * cell, top + (square.row() - 1) * cell, cell, cell);
    }

    public Point centre(Square square) {
        return Geometry.centerPoint(bounds(square));
    }

    public Optional<Square> squareAt(int x, int y) {
        return Optional.of(nearest(x, y)).filter(unused -> bounds().contains(x, y));
    }

    public Square nearest(int x, int y) {
        return new Square(
                Math.max(1, Math.min(columns, (x - left) / cell + 1)),
                Math.max(1, Math.min(rows, (y - top) / cell + 1)));
    }

    /** The squares that this paint is for. */
    public List<Square> toPaint(GC gc) {
        Rectangle area = gc.getClipping();
        return nearest(area.x, area.y)
                .through(nearest(area.x + area.width - 1, area.y + area.height - 1))
                .toList();
    }

    /** Draws a line round the inside of a square. */
    public void outline(GC gc, Square square, Color colour, int width) {
        Pen.frame(gc, bounds(square), colour, width);
    }

    /** Lays a colour over a square. An opacity of 255 hides it. */
    public void tint(GC gc, Square square, Color colour, int opacity) {
        gc.setBackground(colour);
        gc.setAlpha(opacity);
        gc.fillRectangle(bounds(square));
        gc.setAlpha(255);
    }
}
