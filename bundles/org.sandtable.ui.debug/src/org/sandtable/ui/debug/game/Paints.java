package org.sandtable.ui.debug.game;

import java.util.List;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Control;
import org.sandtable.model.Side;

/** The colours of the game's views. Each reads on a light and on a dark ground. */
final class Paints {
    static final Color INK = new Color(20, 22, 30);
    static final Color WHITE = new Color(255, 255, 255);
    static final Color SELECTION = new Color(0, 225, 255);
    static final Color FIGHT = new Color(235, 150, 20);

    private static final Color BLUE = new Color(70, 125, 225);
    private static final Color RED = new Color(220, 80, 70);

    /** From worst to best it grows steadily lighter, so that it needs no eye for colour. */
    private static final List<RGB> SHADES =
            List.of(new RGB(112, 92, 178), new RGB(206, 98, 156), new RGB(250, 152, 72), new RGB(255, 238, 88));

    private Paints() {}

    static Color of(Side side) {
        return side == Side.BLUE ? BLUE : RED;
    }

    /** @param merit from 0 to 1 */
    static Color shade(double merit) {
        double along = merit * (SHADES.size() - 1);
        int below = Math.min((int) along, SHADES.size() - 2);
        return new Color(blend(SHADES.get(below), SHADES.get(below + 1), along - below));
    }

    private static RGB blend(RGB from, RGB to, double share) {
        return new RGB(
                (int) (from.red + (to.red - from.red) * share),
                (int) (from.green + (to.green - from.green) * share),
                (int) (from.blue + (to.blue - from.blue) * share));
    }

    /** A few characters in a rounded box, about a point. */
    static void badge(GC gc, String text, Point centre, Color ground, Color letters) {
        Point size = gc.stringExtent(text);
        int height = size.y - 2;
        int width = Math.max(height, size.x + 6);
        gc.setBackground(ground);
        gc.fillRoundRectangle(centre.x - width / 2, centre.y - height / 2, width, height, height, height);
        gc.setForeground(letters);
        gc.drawString(text, centre.x - size.x / 2, centre.y - size.y / 2, true);
    }

    static Font font(Control owner, int points, int style) {
        return JFaceResources.managerFor(owner)
                .create(FontDescriptor.createFrom(JFaceResources.getDefaultFont())
                        .setHeight(points)
                        .setStyle(style));
    }
}
