package org.sandtable.ui.editors.board;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.jface.util.Geometry;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Pattern;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;

/** Layers that stay as they are during a gesture, painted once and then kept as an image. */
final class Backdrop implements Layer {
    /** How far beyond the grid a layer may paint, as the coordinates do. */
    private static final int SPILL = 24;

    private static final int PLAIN_ZOOM = 100;

    /** All that the image depends on, but for what the layers show. */
    private record View(Grid grid, Rectangle area, Color foreground, Color background) {}

    private final Canvas canvas;
    private final List<Layer> layers = new ArrayList<>();
    private Image image;
    private View view;

    Backdrop(Canvas canvas) {
        this.canvas = canvas;
        canvas.addListener(SWT.Dispose, event -> forget());
        canvas.addListener(SWT.ZoomChanged, event -> forget());
    }

    void add(Layer layer) {
        layers.add(layer);
    }

    void forget() {
        if (image != null) {
            image.dispose();
        }
        image = null;
        view = null;
    }

    @Override
    public void paint(GC gc, Grid grid) {
        var now = new View(grid, canvas.getClientArea(), canvas.getForeground(), canvas.getBackground());
        if (now.area().isEmpty()) {
            return;
        }
        if (!now.equals(view)) {
            forget();
            view = now;
            // An image has a pixel for each point, and would be blurred on a finer screen.
            if (canvas.getMonitor().getZoom() == PLAIN_ZOOM) {
                image = new Image(canvas.getDisplay(), now.area().width, now.area().height);
                paintImage();
            }
        }
        if (image == null) {
            Layer.paintAll(layers, gc, grid);
            return;
        }
        Rectangle used = grid.bounds();
        Geometry.expand(used, SPILL, SPILL, SPILL, SPILL);
        used.intersect(view.area());
        // On GTK drawImage first copies every pixel of its image, and a pattern does not.
        var pattern = new Pattern(canvas.getDisplay(), image);
        gc.setBackgroundPattern(pattern);
        gc.fillRectangle(used);
        gc.setBackground(view.background());
        pattern.dispose();
    }

    private void paintImage() {
        var gc = new GC(image);
        gc.setFont(canvas.getFont());
        gc.setForeground(view.foreground());
        gc.setBackground(view.background());
        gc.fillRectangle(view.area());
        Layer.paintAll(layers, gc, view.grid());
        gc.dispose();
    }
}
