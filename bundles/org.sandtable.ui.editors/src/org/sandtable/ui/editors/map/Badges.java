package org.sandtable.ui.editors.map;

import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.sandtable.ui.editors.widgets.ImageCache;
import org.sandtable.ui.editors.widgets.Pen;

/** Small labels in the corners of squares. They are kept as images, since laying out text for each is too slow. */
final class Badges {
    private static final int LEAST_HEIGHT = 9;
    private static final int MOST_HEIGHT = 18;

    private record Badge(String text, RGB colour, int height) {}

    private final Control owner;
    private final ImageCache<Badge> images;

    Badges(Control owner) {
        this.owner = owner;
        images = new ImageCache<>(owner, this::make);
    }

    /** @param corner {@link SWT#TOP} for the top left, {@link SWT#BOTTOM} for the bottom right */
    void draw(GC gc, String text, RGB colour, Rectangle square, int corner) {
        int height = Math.max(LEAST_HEIGHT, Math.min(MOST_HEIGHT, square.height / 3));
        var badge = new Badge(text, colour, height);
        Image image = images.get(badge);
        if (corner == SWT.TOP) {
            gc.drawImage(image, square.x + 1, square.y + 1);
        } else {
            gc.drawImage(image, square.x + square.width - widthOf(badge), square.y + square.height - height);
        }
    }

    private static int widthOf(Badge badge) {
        return badge.height() * (2 * badge.text().length() + 1) / 4;
    }

    private Image make(Badge badge) {
        return new Image(
                owner.getDisplay(),
                (gc, width, height) -> {
                    int points =
                            Math.round(height * 0.8f * 72 / owner.getDisplay().getDPI().y);
                    Font font = FontDescriptor.createFrom(owner.getFont())
                            .setHeight(points)
                            .setStyle(SWT.BOLD)
                            .createFont(owner.getDisplay());
                    gc.setBackground(new Color(badge.colour()));
                    gc.fillRectangle(0, 0, width, height);
                    gc.setFont(font);
                    gc.setForeground(Pen.WHITE);
                    Pen.centred(gc, badge.text(), new Point(width / 2, height / 2));
                    gc.setFont(null);
                    font.dispose();
                },
                widthOf(badge),
                badge.height());
    }
}
