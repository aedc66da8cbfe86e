package org.sandtable.ui.editors.icons;

import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.sandtable.model.Square;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.Scenario;
import org.sandtable.scenario.Screen;
import org.sandtable.scenario.art.ColourLimit;
import org.sandtable.scenario.art.Patch;
import org.sandtable.ui.editors.board.Grid;
import org.sandtable.ui.editors.board.Layer;
import org.sandtable.ui.editors.board.Sprites;
import org.sandtable.ui.editors.widgets.Pen;

/** Paints art a square to a pixel, with the TI's spans of eight marked, and those with too many colours framed. */
final class Magnified {
    private static final int SMALLEST_RULED_CELL = 6;

    private static final Color ALARM = new Color(255, 0, 0);

    private final List<Color> colours;
    private final ColourLimit limit;

    Magnified(Scenario scenario) {
        colours = IntStream.range(0, Bitmap.COLOURS)
                .mapToObj(ink -> new Color(Sprites.rgb(scenario.rgb(ink))))
                .toList();
        limit = new ColourLimit(scenario);
    }

    void paint(GC gc, Grid grid, Bitmap art) {
        paintPixels(gc, grid, art);
        if (grid.cell() >= SMALLEST_RULED_CELL) {
            Layer.LINES.paint(gc, grid);
            gc.setAlpha(255);
            paintSpans(gc, grid);
        }
        for (Patch span : limit.crowded(art)) {
            Pen.frame(gc, boundsOf(span, grid), Pen.WHITE, Math.min(4, grid.cell() / 4));
            Pen.frame(gc, boundsOf(span, grid), ALARM, Math.max(1, Math.min(3, grid.cell() / 6)));
        }
    }

    static void outline(GC gc, Grid grid, Patch patch) {
        Pen.frame(gc, boundsOf(patch, grid));
    }

    private static Rectangle boundsOf(Patch patch, Grid grid) {
        int cell = grid.cell();
        return new Rectangle(
                grid.left() + patch.x() * cell,
                grid.top() + patch.y() * cell,
                patch.width() * cell,
                patch.height() * cell);
    }

    /** By runs of one colour, and only those in sight: an image of a zoomed picture would be enormous. */
    private void paintPixels(GC gc, Grid grid, Bitmap art) {
        Rectangle area = gc.getClipping();
        Square first = grid.nearest(area.x, area.y);
        Square last = grid.nearest(area.x + area.width, area.y + area.height);
        for (int y = first.row() - 1; y < last.row(); y++) {
            int start = first.column() - 1;
            for (int x = start + 1; x <= last.column(); x++) {
                if (x == last.column() || art.pixel(x, y) != art.pixel(start, y)) {
                    gc.setBackground(colours.get(art.pixel(start, y)));
                    gc.fillRectangle(boundsOf(new Patch(start, y, x - start, 1), grid));
                    start = x;
                }
            }
        }
    }

    private void paintSpans(GC gc, Grid grid) {
        Rectangle all = grid.bounds();
        for (int x = Screen.COLOUR_SPAN; limit.applies() && x < grid.columns(); x += Screen.COLOUR_SPAN) {
            gc.setBackground(Pen.BLACK);
            gc.fillRectangle(all.x + x * grid.cell() - 1, all.y, 1, all.height);
            gc.setBackground(Pen.WHITE);
            gc.fillRectangle(all.x + x * grid.cell(), all.y, 1, all.height);
        }
    }
}
