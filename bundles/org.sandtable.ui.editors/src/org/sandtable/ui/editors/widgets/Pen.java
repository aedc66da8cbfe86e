package org.sandtable.ui.editors.widgets;

import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;

/** The colours and marks that every canvas uses. */
public final class Pen {
    public static final Color BLACK = new Color(0, 0, 0);
    public static final Color WHITE = new Color(255, 255, 255);

    /** Shows in a light theme and in a dark one, as {@link #ACCENT} does. */
    public static final Color GREY = new Color(136, 136, 136);

    public static final Color ACCENT = new Color(63, 127, 208);

    private Pen() {}

    /** A line round the inside of a box. */
    public static void frame(GC gc, Rectangle box, Color colour, int thickness) {
        gc.setForeground(colour);
        for (int inset = 0; inset < thickness; inset++) {
            gc.drawRectangle(box.x + inset, box.y + inset, box.width - 1 - 2 * inset, box.height - 1 - 2 * inset);
        }
    }

    /** White within black, which shows on any ground. */
    public static void frame(GC gc, Rectangle box) {
        frame(gc, box, WHITE, 2);
        frame(gc, box, BLACK, 1);
    }

    /** In the foreground colour, over what is there. */
    public static void centred(GC gc, String text, Point centre) {
        Point size = gc.stringExtent(text);
        gc.drawString(text, centre.x - size.x / 2, centre.y - size.y / 2, true);
    }
}
