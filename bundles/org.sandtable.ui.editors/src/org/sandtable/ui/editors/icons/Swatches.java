package org.sandtable.ui.editors.icons;

import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.sandtable.ui.editors.board.Sprites;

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
    int columns(int width) {
        return columns;
    }

    @Override
    Point smallestTile() {
        return new Point(size, size);
    }

    @Override
    void paint(GC gc, int index, Rectangle box) {
        Swatch swatch = swatches.get(index);
        var colour = new Color(Sprites.rgb(swatch.rgb()));
        var inner = new Rectangle(box.x + 3, box.y + 3, box.width - 6, box.height - 6);
        gc.setBackground(colour);
        gc.fillRectangle(inner);
        gc.setForeground(new Color(128, 128, 128));
        frame(gc, inner, 1);
        boolean light = 3 * colour.getRed() + 6 * colour.getGreen() + colour.getBlue() > 1300;
        gc.setForeground(getDisplay().getSystemColor(light ? SWT.COLOR_BLACK : SWT.COLOR_WHITE));
        Point extent = gc.stringExtent(swatch.mark());
        gc.drawString(swatch.mark(), box.x + (box.width - extent.x) / 2, box.y + (box.height - extent.y) / 2, true);
        if (index == current()) {
            gc.setForeground(isFocusControl() ? Cards.ACCENT : getForeground());
            frame(gc, box, 2);
        }
    }
}
