package org.sandtable.ui.editors.icons;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.eclipse.swt.graphics.GC;
import org.sandtable.model.Square;
import org.sandtable.model.view.Bitmap;
import org.sandtable.scenario.art.ColourLimit;
import org.sandtable.scenario.art.Colours;
import org.sandtable.scenario.art.Patch;
import org.sandtable.ui.editors.board.DrawingTool;
import org.sandtable.ui.editors.board.Grid;
import org.sandtable.ui.editors.board.GridCanvas;
import org.sandtable.ui.editors.board.Surface;

/** The art under the pen. A square of the canvas is a pixel, counted from 1. */
final class Easel implements Surface {
    private static final Bitmap NOTHING = new Bitmap(List.of("0"));

    private final GridCanvas canvas;
    private final Swatches inks;
    private final Consumer<Bitmap> sketched;
    private final BiConsumer<String, Bitmap> drawn;
    private Subject subject;
    private Bitmap art = NOTHING;
    private Magnified magnified;

    /**
     * @param sketched hears of what is on show, be it the art or a gesture's preview
     * @param drawn makes the edit, given its name and the new pixels
     */
    Easel(GridCanvas canvas, Swatches inks, Consumer<Bitmap> sketched, BiConsumer<String, Bitmap> drawn) {
        this.canvas = canvas;
        this.inks = inks;
        this.sketched = sketched;
        this.drawn = drawn;
        canvas.addLayer((gc, grid) -> {
            if (isSpoilt()) {
                gc.drawString("This art has an error in its rows. Mend it on the Text page.", 8, 8, true);
            } else if (!canvas.isPenDown()) {
                paint(gc, grid, art);
            }
        });
    }

    void show(Subject shown) {
        subject = shown;
        art = shown.pixels().orElse(NOTHING);
        magnified = new Magnified(shown.scenario());
        canvas.setGrid(art.width(), art.height(), 1);
        canvas.setEnabled(!isSpoilt());
    }

    private boolean isSpoilt() {
        return art == NOTHING;
    }

    GridCanvas canvas() {
        return canvas;
    }

    Bitmap art() {
        return art;
    }

    Colours colours() {
        return Colours.of(subject.scenario());
    }

    /** Replaces the pixels, as one undo step. */
    void change(String label, Bitmap pixels) {
        if (!isSpoilt()) {
            drawn.accept(label, pixels);
        }
    }

    /** Paints the art as it is, or as a gesture would leave it. */
    void paint(GC gc, Grid grid, Bitmap pixels) {
        magnified.paint(gc, grid, pixels);
        sketched.accept(pixels);
    }

    /** A pixel's place and colour, and on the TI the colours that its eight have. */
    String describe(Square square) {
        Colours colours = colours();
        Optional<Patch> span = new ColourLimit(subject.scenario()).spanAt(art, square.column() - 1, square.row() - 1);
        return square + "  " + colours.name(pixelAt(square))
                + span.map(eight -> eight.cutFrom(art)
                                .pixels()
                                .distinct()
                                .mapToObj(colours::name)
                                .collect(Collectors.joining(
                                        ", ", ". These eight pixels may have two colours, and have ", "")))
                        .orElse("");
    }

    @Override
    public boolean alike(Square one, Square other) {
        return pixelAt(one) == pixelAt(other);
    }

    @Override
    public void pick(Square square) {
        inks.setCurrent(pixelAt(square));
    }

    @Override
    public void preview(GC gc, Grid grid, DrawingTool tool, List<Square> squares) {
        paint(gc, grid, inked(squares));
    }

    @Override
    public void draw(DrawingTool tool, List<Square> squares) {
        change(tool.label(), inked(squares));
    }

    private int pixelAt(Square square) {
        return art.pixel(square.column() - 1, square.row() - 1);
    }

    private Bitmap inked(List<Square> squares) {
        var covered = new boolean[art.height()][art.width()];
        squares.stream()
                .filter(canvas.grid()::contains)
                .forEach(square -> covered[square.row() - 1][square.column() - 1] = true);
        int ink = inks.current();
        return Bitmap.of(art.width(), art.height(), (x, y) -> covered[y][x] ? ink : art.pixel(x, y));
    }
}
