package org.sandtable.ui.editors.icons;

import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.sandtable.model.view.Bitmap;
import org.sandtable.scenario.art.Slot;
import org.sandtable.ui.editors.board.Sprites;

/** The art at its true size. An icon is also shown three times as large: terrain tiled, a unit on the first terrain. */
final class Preview extends Canvas {
    private static final int TILES = 3;
    private static final int LARGE = 3;
    private static final int GAP = 8;

    private final Sprites sprites = new Sprites(this);
    private Subject subject;
    private Bitmap art;

    Preview(Composite parent) {
        super(parent, SWT.DOUBLE_BUFFERED);
        addListener(SWT.Paint, event -> paint(event.gc));
    }

    void show(Subject shown) {
        Point before = computeSize(SWT.DEFAULT, SWT.DEFAULT);
        subject = shown;
        art = shown.pixels().orElse(null);
        sprites.useColoursOf(shown.scenario());
        setToolTipText(shown.slot().isPresent() ? "At true size, and three times as large" : "At true size");
        if (!before.equals(computeSize(SWT.DEFAULT, SWT.DEFAULT))) {
            requestLayout();
        }
        redraw();
    }

    /** Follows a stroke as it is drawn. A picture waits for the stroke's end, since each state costs an image. */
    void sketch(Bitmap sketch) {
        if (subject.slot().isPresent() && !sketch.equals(art)) {
            art = sketch;
            redraw();
        }
    }

    @Override
    public Point computeSize(int widthHint, int heightHint, boolean changed) {
        if (art == null) {
            return new Point(0, 0);
        }
        int field = TILES * subject.scenario().iconSize();
        return subject.slot().isPresent()
                ? new Point(field + GAP + LARGE * field, LARGE * field)
                : new Point(art.width(), art.height());
    }

    private void paint(GC gc) {
        if (art == null) {
            return;
        }
        if (subject.slot().isEmpty()) {
            sprites.draw(gc, art, new Rectangle(0, 0, art.width(), art.height()));
            return;
        }
        int size = subject.scenario().iconSize();
        paintField(gc, 0, size);
        paintField(gc, TILES * size + GAP, LARGE * size);
    }

    private void paintField(GC gc, int left, int size) {
        Bitmap around = subject.is(Slot.Kind.TERRAIN)
                ? art
                : subject.scenario().terrainIcon(1).orElse(art);
        for (int tile = 0; tile < TILES * TILES; tile++) {
            sprites.draw(
                    gc,
                    tile == TILES * TILES / 2 ? art : around,
                    new Rectangle(left + tile % TILES * size, tile / TILES * size, size, size));
        }
    }
}
