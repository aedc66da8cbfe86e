package org.sandtable.ui.debug.game;

import java.util.List;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.themes.ColorUtil;
import org.sandtable.model.Side;
import org.sandtable.ui.editors.widgets.ImageCache;
import org.sandtable.ui.editors.widgets.Pen;

/** The colours of the game's views. Each reads on a light and on a dark ground. */
final class Paints {
    static final Color INK = new Color(20, 22, 30);

    static final Color SELECTION = new Color(0, 225, 255);
    static final Color FIGHT = new Color(235, 150, 20);

    private static final Color BLUE = new Color(70, 125, 225);
    private static final Color RED = new Color(220, 80, 70);

    /** From worst to best it grows steadily lighter, so that it needs no eye for colour. */
    private static final List<RGB> SHADES =
            List.of(new RGB(112, 92, 178), new RGB(206, 98, 156), new RGB(250, 152, 72), new RGB(255, 238, 88));

    private static final int SWATCH = 10;

    private Paints() {}

    static Color of(Side side) {
        return side == Side.BLUE ? BLUE : RED;
    }

    /** @param merit from 0 to 1 */
    static Color shade(double merit) {
        double along = merit * (SHADES.size() - 1);
        int below = Math.min((int) along, SHADES.size() - 2);
        return new Color(ColorUtil.blend(SHADES.get(below + 1), SHADES.get(below), (int) (100 * (along - below))));
    }

    /** A few characters in a rounded box, about a point. */
    static void badge(GC gc, String text, Point centre, Color ground, Color letters) {
        Point size = gc.stringExtent(text);
        int height = size.y - 2;
        int width = Math.max(height, size.x + 6);
        gc.setBackground(ground);
        gc.fillRoundRectangle(centre.x - width / 2, centre.y - height / 2, width, height, height, height);
        gc.setForeground(letters);
        Pen.centred(gc, text, centre);
    }

    /** Small patches of colour for the rows of a table. */
    static ImageCache<Color> swatches(Control owner) {
        return new ImageCache<>(owner, colour -> {
            var palette = new PaletteData(colour.getRGB(), colour.getRGB());
            ImageDataProvider patch = zoom -> new ImageData(SWATCH * zoom / 100, SWATCH * zoom / 100, 1, palette);
            return new Image(owner.getDisplay(), patch);
        });
    }

    static Font font(Control owner, int points, int style) {
        return JFaceResources.managerFor(owner)
                .create(FontDescriptor.createFrom(JFaceResources.getDefaultFont())
                        .setHeight(points)
                        .setStyle(style));
    }
}
