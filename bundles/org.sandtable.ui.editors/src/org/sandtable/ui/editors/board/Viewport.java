package org.sandtable.ui.editors.board;

import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.ScrollBar;
import org.sandtable.model.Square;

/** The zoom and scrolling of a {@link GridCanvas}. Until the user zooms, the whole grid is shown as large as fits. */
final class Viewport {
    private static final int MARGIN = 8;
    private static final int LARGEST_CELL = 128;
    private static final int FIT = 0;

    private final Canvas canvas;
    private int columns = 1;
    private int rows = 1;
    private int grain = 1;
    private int chosenCell = FIT;
    private int rulerWidth;

    Viewport(Canvas canvas) {
        this.canvas = canvas;
        // GTK complains of a scroll bar that has no room, as before the first layout.
        canvas.getHorizontalBar().setVisible(false);
        canvas.getVerticalBar().setVisible(false);
        canvas.addListener(SWT.Resize, event -> update());
        canvas.getHorizontalBar().addListener(SWT.Selection, event -> canvas.redraw());
        canvas.getVerticalBar().addListener(SWT.Selection, event -> canvas.redraw());
    }

    void setGrid(int newColumns, int newRows, int newGrain) {
        if (newColumns != columns || newRows != rows || newGrain != grain) {
            columns = newColumns;
            rows = newRows;
            grain = newGrain;
            fit();
        }
    }

    void setRulerWidth(int width) {
        rulerWidth = width;
        update();
    }

    void fit() {
        chosenCell = FIT;
        update();
    }

    /** @param direction 1 for larger, -1 for smaller */
    void zoom(int direction, Square kept) {
        Grid before = grid();
        int step = Math.max(1, before.cell() / 4 / grain) * grain;
        chosenCell = Math.max(grain, Math.min(LARGEST_CELL, before.cell() + direction * step) / grain * grain);
        update();
        Point old = before.centre(kept);
        Point now = grid().centre(kept);
        scrollBy(now.x - old.x, now.y - old.y);
    }

    void reveal(Square square) {
        Rectangle box = grid().bounds(square);
        Rectangle area = canvas.getClientArea();
        scrollBy(overhang(box.x, box.width, area.width), overhang(box.y, box.height, area.height));
    }

    private static int overhang(int start, int length, int room) {
        return start < 0 ? start : Math.max(0, start + length - room);
    }

    void scrollBy(int across, int down) {
        canvas.getHorizontalBar().setSelection(canvas.getHorizontalBar().getSelection() + across);
        canvas.getVerticalBar().setSelection(canvas.getVerticalBar().getSelection() + down);
        canvas.redraw();
    }

    Grid grid() {
        Rectangle area = canvas.getClientArea();
        int cell = cell();
        return new Grid(
                columns,
                rows,
                cell,
                start(canvas.getHorizontalBar(), extent(columns), area.width),
                start(canvas.getVerticalBar(), extent(rows), area.height));
    }

    private int cell() {
        if (chosenCell != FIT) {
            return chosenCell;
        }
        Point size = canvas.getSize();
        int trim = 2 * MARGIN + rulerWidth;
        int largest = Math.min(LARGEST_CELL, Math.min((size.x - trim) / columns, (size.y - trim) / rows));
        // Uneven pixels are better than a board of half the size that there is room for.
        return largest < 2 * grain ? Math.max(1, largest) : largest / grain * grain;
    }

    private int extent(int squares) {
        return squares * cell() + 2 * MARGIN + rulerWidth;
    }

    private int start(ScrollBar bar, int extent, int room) {
        return MARGIN + rulerWidth + (extent <= room ? (room - extent) / 2 : -bar.getSelection());
    }

    private void update() {
        update(canvas.getHorizontalBar(), extent(columns), canvas.getClientArea().width);
        update(canvas.getVerticalBar(), extent(rows), canvas.getClientArea().height);
        canvas.redraw();
    }

    private void update(ScrollBar bar, int extent, int room) {
        bar.setValues(bar.getSelection(), 0, extent, Math.max(1, Math.min(extent, room)), cell(), Math.max(1, room));
        bar.setVisible(chosenCell != FIT && extent > room);
    }
}
