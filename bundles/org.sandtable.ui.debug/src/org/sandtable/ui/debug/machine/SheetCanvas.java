package org.sandtable.ui.debug.machine;

import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Listener;
import org.sandtable.debug.machine.Sheet;
import org.sandtable.machine.Picture;
import org.sandtable.ui.editors.widgets.Pen;

/** One sheet under its title, with sharp pixels. It outlines the cell under the pointer, and tells what is there. */
final class SheetCanvas {
    private static final int TITLE_HEIGHT = 22;
    private static final PaletteData DIRECT = new PaletteData(0xFF0000, 0x00FF00, 0x0000FF);
    private static final int RULE_OPACITY = 70;

    /** Cells narrower than this on the screen would be lost between rules. */
    private static final int LEAST_RULED_CELL = 24;

    private final Canvas canvas;
    private final Consumer<Optional<String>> teller;
    private Sheet sheet;
    private int scale;
    private Optional<Point> pointer = Optional.empty();

    SheetCanvas(Composite parent, Consumer<Optional<String>> teller) {
        this.teller = teller;
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED);
        canvas.addListener(SWT.Paint, event -> paint(event.gc));
        Listener follower = event -> pointAt(Optional.of(new Point(event.x, event.y)));
        canvas.addListener(SWT.MouseEnter, follower);
        canvas.addListener(SWT.MouseMove, follower);
        canvas.addListener(SWT.MouseExit, event -> pointAt(Optional.empty()));
    }

    void show(Sheet next, int newScale) {
        sheet = next;
        scale = newScale;
        canvas.setLayoutData(
                new RowData(width(), TITLE_HEIGHT + scale * sheet.picture().height()));
        canvas.redraw();
        if (pointer.isPresent()) {
            pointAt(pointer);
        }
    }

    int width() {
        return scale * sheet.picture().width();
    }

    void dispose() {
        canvas.dispose();
    }

    private void pointAt(Optional<Point> place) {
        pointer = place;
        teller.accept(pixel().map(pixel -> sheet.legend().at(pixel.x, pixel.y)));
        canvas.redraw();
    }

    private Optional<Point> pixel() {
        var whole = new Rectangle(0, 0, sheet.picture().width(), sheet.picture().height());
        return pointer.map(
                        place -> new Point(Math.floorDiv(place.x, scale), Math.floorDiv(place.y - TITLE_HEIGHT, scale)))
                .filter(whole::contains);
    }

    private void paint(GC gc) {
        gc.drawString(sheet.title(), 0, 2, true);
        var image = new Image(canvas.getDisplay(), (ImageDataProvider) this::imageData);
        gc.drawImage(image, 0, TITLE_HEIGHT);
        image.dispose();
        int width = scale * sheet.cellWidth();
        int height = scale * sheet.cellHeight();
        gc.setForeground(Pen.BLACK);
        if (width >= LEAST_RULED_CELL) {
            paintRules(gc, width, height);
        }
        pixel().ifPresent(pixel -> {
            int x = pixel.x / sheet.cellWidth() * width;
            int y = TITLE_HEIGHT + pixel.y / sheet.cellHeight() * height;
            Pen.frame(gc, new Rectangle(x - 2, y - 2, width + 4, height + 4));
        });
    }

    private void paintRules(GC gc, int width, int height) {
        int bottom = TITLE_HEIGHT + scale * sheet.picture().height();
        gc.setAlpha(RULE_OPACITY);
        for (int x = 0; x < width(); x += width) {
            gc.drawLine(x, TITLE_HEIGHT, x, bottom);
        }
        for (int y = TITLE_HEIGHT; y < bottom; y += height) {
            gc.drawLine(0, y, width(), y);
        }
        gc.setAlpha(255);
    }

    private ImageData imageData(int zoom) {
        Picture picture = sheet.picture();
        var data = new ImageData(picture.width(), picture.height(), 24, DIRECT);
        data.setPixels(0, 0, picture.pixels().length, picture.pixels(), 0);
        return data.scaledTo(width() * zoom / 100, scale * picture.height() * zoom / 100);
    }
}
