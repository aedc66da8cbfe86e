package org.sandtable.ui.debug.game;

import java.util.HashMap;
import java.util.Map;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Control;

/** Small patches of colour for the rows of a table. They last as long as it does. */
final class Swatches {
    private static final int SIZE = 10;

    private final Control owner;
    private final Map<RGB, Image> made = new HashMap<>();

    Swatches(Control owner) {
        this.owner = owner;
        owner.addListener(SWT.Dispose, event -> made.values().forEach(Image::dispose));
    }

    Image of(Color colour) {
        return made.computeIfAbsent(colour.getRGB(), rgb -> {
            ImageDataProvider patch =
                    zoom -> new ImageData(SIZE * zoom / 100, SIZE * zoom / 100, 1, new PaletteData(rgb, rgb));
            return new Image(owner.getDisplay(), patch);
        });
    }
}
