package org.sandtable.ui.editors.board;

import java.util.function.BooleanSupplier;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;

/** Something painted on a {@link GridCanvas}, over the layers before it. */
@FunctionalInterface
public interface Layer {
    /** Thin lines between the squares. */
    Layer LINES = (gc, grid) -> {
        Rectangle all = grid.bounds();
        gc.setBackground(new Color(96, 96, 96));
        gc.setAlpha(110);
        for (int column = 1; column < grid.columns(); column++) {
            gc.fillRectangle(all.x + column * grid.cell(), all.y, 1, all.height);
        }
        for (int row = 1; row < grid.rows(); row++) {
            gc.fillRectangle(all.x, all.y + row * grid.cell(), all.width, 1);
        }
    };

    void paint(GC gc, Grid grid);

    default Layer when(BooleanSupplier shown) {
        return (gc, grid) -> {
            if (shown.getAsBoolean()) {
                paint(gc, grid);
            }
        };
    }
}
