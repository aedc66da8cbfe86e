package org.sandtable.ui.emulator.view;

import static org.sandtable.ui.emulator.view.Magnifier.GRAIN;

import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.graphics.TextLayout;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.sandtable.machine.Picture;

/** The computer's monitor, with a caption across it when there is something to say. */
final class Screen extends Canvas {
    private static final int LINE_SPACING = 4;
    private static final int MARGIN = 16;
    private static final Color SURROUND =
            new Color(Magnifier.SURROUND >> 16, Magnifier.SURROUND >> 8 & 0xFF, Magnifier.SURROUND & 0xFF);
    private static final Color CAPTION = new Color(0xE8, 0xE8, 0xE8);

    private Optional<Picture> picture = Optional.empty();
    private String caption = "";

    /** Device pixels to a hundred points, as SWT last asked for them. */
    private int zoom = 100;

    Screen(Composite parent) {
        super(parent, SWT.NO_BACKGROUND | SWT.DOUBLE_BUFFERED);
        addPaintListener(event -> paint(event.gc, new Rectangle(event.x, event.y, event.width, event.height)));
        addListener(SWT.MouseDown, event -> setFocus());
    }

    /** Only what has changed is painted again, which on a board game's screen is very little. */
    void setPicture(Optional<Picture> next) {
        Optional<Picture> before = picture;
        picture = next;
        if (before.isPresent()
                && next.isPresent()
                && before.get().width() == next.get().width()) {
            Rectangle area = getClientArea();
            Rectangle change =
                    Magnifier.atZoom(next.get(), area.width, area.height, zoom).changeFrom(before.get());
            Rectangle points = Magnifier.wholeGrains(change, GRAIN * zoom / 100, GRAIN);
            redraw(points.x, points.y, points.width, points.height, false);
        } else {
            redraw();
        }
    }

    void setCaption(String caption) {
        if (!caption.equals(this.caption)) {
            this.caption = caption;
            redraw();
        }
    }

    private void paint(GC gc, Rectangle damage) {
        Rectangle area = getClientArea();
        gc.setBackground(SURROUND);
        boolean hasRoom = area.width > 2 * MARGIN && area.height > 2 * MARGIN;
        if (picture.isPresent() && hasRoom && !damage.isEmpty()) {
            paintPicture(gc, area, Magnifier.wholeGrains(damage, GRAIN, GRAIN), picture.get());
        } else {
            gc.fillRectangle(damage);
        }
        if (!caption.isEmpty() && hasRoom) {
            paintCaption(gc, area);
        }
    }

    /** SWT asks for the image at the monitor's zoom and paints that pixel for pixel, so it has nothing to blur. */
    private void paintPicture(GC gc, Rectangle area, Rectangle part, Picture shown) {
        ImageDataProvider magnified = Magnifier.atAnyZoom(shown, area.width, area.height, part);
        // It may ask for 100% as well, to learn the size.
        zoom = 100;
        ImageDataProvider noting = asked -> {
            zoom = Math.max(zoom, asked);
            return magnified.getImageData(asked);
        };
        var image = new Image(getDisplay(), noting);
        gc.drawImage(image, part.x, part.y);
        image.dispose();
    }

    private void paintCaption(GC gc, Rectangle area) {
        var text = new TextLayout(getDisplay());
        text.setFont(getFont());
        text.setAlignment(SWT.CENTER);
        text.setSpacing(LINE_SPACING);
        text.setWidth(area.width - 2 * MARGIN);
        text.setText(caption);
        int height = text.getBounds().height;
        int top = (area.height - height) / 2;
        gc.setAlpha(225);
        gc.fillRectangle(0, top - MARGIN, area.width, height + 2 * MARGIN);
        gc.setAlpha(255);
        gc.setForeground(CAPTION);
        text.draw(gc, MARGIN, top);
        text.dispose();
    }
}
