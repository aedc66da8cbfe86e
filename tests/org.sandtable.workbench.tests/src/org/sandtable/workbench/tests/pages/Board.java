package org.sandtable.workbench.tests.pages;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Listener;
import org.sandtable.model.Square;
import org.sandtable.ui.editors.board.GridCanvas;

/** A grid of squares or pixels. */
public record Board(GridCanvas canvas) {
    public Board click(int column, int row) {
        return drag(new Square(column, row));
    }

    public Board rightClick(int column, int row) {
        Hands.drag(3, List.of(onScreen(new Square(column, row))));
        return this;
    }

    /** Presses on the first square, goes through the others, and lets go on the last. */
    public Board drag(Square... way) {
        Hands.drag(1, Arrays.stream(way).map(this::onScreen).toList());
        return this;
    }

    /** Waits for the screen to catch up. GTK paints at the next tick of its frame clock, and sleeps until then. */
    public void awaitPainted() {
        var painted = new AtomicBoolean();
        Listener listener = event -> painted.set(true);
        Ui.run(() -> {
            canvas.addListener(SWT.Paint, listener);
            canvas.redraw();
        });
        Ui.await("the board to be painted", painted::get);
        Ui.run(() -> {
            canvas.removeListener(SWT.Paint, listener);
            // The X server answers only when it has drawn all that was sent before.
            Ui.display().getCursorLocation();
        });
    }

    public Rectangle boundsOnScreen(Square square) {
        return Ui.get(() -> Ui.display().map(canvas, null, canvas.grid().bounds(square)));
    }

    public Point onScreen(Square square) {
        return Ui.get(() -> canvas.toDisplay(canvas.grid().centre(square)));
    }
}
