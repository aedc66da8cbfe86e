package org.sandtable.ui.editors.board;

import java.util.List;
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

    /** Each starts with an opaque, thin pen, whatever the one before has left. */
    static void paintAll(List<? extends Layer> layers, GC gc, Grid grid) {
        for (Layer layer : layers) {
            layer.paint(gc, grid);
            gc.setAlpha(255);
            gc.setLineWidth(0);
        }
    }

    default Layer when(BooleanSupplier shown) {
        return (gc, grid) -> {
            if (shown.getAsBoolean()) {
                paint(gc, grid);
            }
        };
    }
}
