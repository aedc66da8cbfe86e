package org.sandtable.ui.emulator.view;

import java.util.Optional;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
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

    Screen(Composite parent) {
        super(parent, SWT.NO_BACKGROUND | SWT.DOUBLE_BUFFERED);
        addPaintListener(event -> paint(event.gc));
        addListener(SWT.MouseDown, event -> setFocus());
    }

    void setPicture(Optional<Picture> picture) {
        this.picture = picture;
        redraw();
    }

    void setCaption(String caption) {
        this.caption = caption;
        redraw();
    }

    private void paint(GC gc) {
        Rectangle area = getClientArea();
        gc.setBackground(SURROUND);
        gc.fillRectangle(area);
        if (area.width > 2 * MARGIN && area.height > 2 * MARGIN) {
            picture.ifPresent(shown -> paintPicture(gc, area, shown));
            if (!caption.isEmpty()) {
                paintCaption(gc, area);
            }
        }
    }

    /** SWT asks for the image at the monitor's zoom and paints that pixel for pixel, so it has nothing to blur. */
    private void paintPicture(GC gc, Rectangle area, Picture shown) {
        var image = new Image(getDisplay(), Magnifier.atAnyZoom(shown, area.width, area.height));
        gc.drawImage(image, 0, 0);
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
