package org.sandtable.ui.editors.map;

import java.io.File;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;

/** A picture from a file, drawn at any size. It is scaled once for each placing, so that a stroke over it is quick. */
final class TracedPicture {
    private final Control owner;
    private Image picture;
    private Image scaled;
    private List<Rectangle> scaledFor = List.of();

    TracedPicture(Control owner) {
        this.owner = owner;
        owner.addListener(SWT.Dispose, event -> clear());
    }

    /** @return whether the file is a picture; if not, none is drawn */
    boolean load(String path) {
        clear();
        // A pipe or a device could keep the read waiting for ever.
        if (new File(path).isFile()) {
            try {
                picture = new Image(owner.getDisplay(), new ImageData(path));
            } catch (SWTException e) {
                return false;
            }
        }
        return picture != null;
    }

    private void clear() {
        Stream.of(picture, scaled).filter(Objects::nonNull).forEach(Image::dispose);
        picture = null;
        scaled = null;
        scaledFor = List.of();
    }

    /** Draws the part that lies within a window. */
    void draw(GC gc, Rectangle place, Rectangle window) {
        Rectangle part = place.intersection(window);
        if (picture == null || part.isEmpty()) {
            return;
        }
        if (!scaledFor.equals(List.of(place, part))) {
            rescale(place, part);
        }
        gc.drawImage(scaled, part.x, part.y);
    }

    private void rescale(Rectangle place, Rectangle part) {
        if (scaled != null) {
            scaled.dispose();
        }
        Rectangle whole = picture.getBounds();
        scaled = new Image(owner.getDisplay(), part.width, part.height);
        scaledFor = List.of(place, part);
        var gc = new GC(scaled);
        gc.drawImage(
                picture,
                0,
                0,
                whole.width,
                whole.height,
                place.x - part.x,
                place.y - part.y,
                place.width,
                place.height);
        gc.dispose();
    }
}
