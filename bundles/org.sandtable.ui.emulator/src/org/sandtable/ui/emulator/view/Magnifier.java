package org.sandtable.ui.emulator.view;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.PaletteData;
import org.sandtable.machine.Picture;

/** Enlarges a picture by a whole number, so that all its pixels are equal and sharp. */
final class Magnifier {
    static final int SURROUND = 0x16181C;

    private static final PaletteData RGB = new PaletteData(0xFF0000, 0xFF00, 0xFF);

    /** Four points are whole device pixels at every zoom that is a multiple of 25%. */
    private static final int GRAIN = 4;

    private Magnifier() {}

    /** An image of about so many points. */
    static ImageDataProvider atAnyZoom(Picture picture, int width, int height) {
        return zoom -> fit(picture, width / GRAIN * GRAIN * zoom / 100, height / GRAIN * GRAIN * zoom / 100);
    }

    /**
     * An image of so many device pixels, with the picture in its middle as large as fits. If even its own size does
     * not fit, it loses its edges.
     */
    static ImageData fit(Picture picture, int width, int height) {
        int scale = Math.max(1, Math.min(width / picture.width(), height / picture.height()));
        int left = (width - picture.width() * scale) / 2;
        int top = (height - picture.height() * scale) / 2;
        var bytes = ByteBuffer.allocate(width * height * Integer.BYTES);
        IntBuffer pixels = bytes.asIntBuffer();
        int[] line = new int[width];
        int lineRow = Integer.MIN_VALUE;
        for (int y = 0; y < height; y++) {
            int row = Math.floorDiv(y - top, scale);
            if (row != lineRow) {
                lineRow = row;
                Arrays.fill(line, SURROUND);
                if (row >= 0 && row < picture.height()) {
                    for (int x = Math.max(0, left); x < Math.min(width, left + picture.width() * scale); x++) {
                        line[x] = picture.rgb((x - left) / scale, row);
                    }
                }
            }
            pixels.put(line);
        }
        return new ImageData(width, height, Integer.SIZE, RGB, Integer.BYTES, bytes.array());
    }
}
