package org.sandtable.ui.editors.icons;

import java.util.List;
import org.eclipse.jface.util.Geometry;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.sandtable.ui.editors.board.Sprites;
import org.sandtable.ui.editors.widgets.Pen;
import org.sandtable.ui.editors.widgets.Tiles;

/** Colours to choose from. */
final class Swatches extends Tiles {
    /** @param mark a character or two to write on it */
    record Swatch(int rgb, String mark, String name) {}

    private final int columns;
    private final int size;
    private List<Swatch> swatches = List.of();

    Swatches(Composite parent, int columns, int size) {
        super(parent);
        this.columns = columns;
        this.size = size;
    }

    void show(List<Swatch> shown) {
        swatches = shown;
        redraw();
    }

    @Override
    public int count() {
        return swatches.size();
    }

    @Override
    public String describe(int index) {
        return swatches.get(index).name();
    }

    @Override
    protected int columns(int width) {
        return columns;
    }

    @Override
    protected Point smallestTile() {
        return new Point(size, size);
    }

    @Override
    protected void paint(GC gc, int index, Rectangle box) {
        Swatch swatch = swatches.get(index);
        var colour = new Color(Sprites.rgb(swatch.rgb()));
        var inner = new Rectangle(box.x + 3, box.y + 3, box.width - 6, box.height - 6);
        gc.setBackground(colour);
        gc.fillRectangle(inner);
        Pen.frame(gc, inner, Pen.GREY, 1);
        boolean light = 3 * colour.getRed() + 6 * colour.getGreen() + colour.getBlue() > 1300;
        gc.setForeground(light ? Pen.BLACK : Pen.WHITE);
        Pen.centred(gc, swatch.mark(), Geometry.centerPoint(box));
        if (index == current()) {
            Pen.frame(gc, box, isFocusControl() ? Pen.ACCENT : getForeground(), 2);
        }
    }
}
