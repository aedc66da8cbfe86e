package org.sandtable.ui.emulator.view;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.Arrays;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.ImageDataProvider;
import org.eclipse.swt.graphics.PaletteData;
import org.eclipse.swt.graphics.Rectangle;
import org.sandtable.machine.Picture;

/**
 * Puts a picture in the middle of so many device pixels, enlarged by the greatest whole number that fits, so that all
 * its pixels are equal and sharp. If even its own size does not fit, it loses its edges.
 */
final class Magnifier {
    static final int SURROUND = 0x16181C;

    /** Four points are whole device pixels at every zoom that is a multiple of 25%. */
    static final int GRAIN = 4;

    private static final PaletteData RGB = new PaletteData(0xFF0000, 0xFF00, 0xFF);
    private static final PaletteData BGR = new PaletteData(0xFF00, 0xFF0000, 0xFF000000);

    private final Picture picture;
    private final int scale;
    private final int left;
    private final int top;

    Magnifier(Picture picture, int width, int height) {
        this.picture = picture;
        scale = Math.max(1, Math.min(width / picture.width(), height / picture.height()));
        left = (width - picture.width() * scale) / 2;
        top = (height - picture.height() * scale) / 2;
    }

    /** For a screen of about so many points. */
    static Magnifier atZoom(Picture picture, int width, int height, int zoom) {
        return new Magnifier(picture, width / GRAIN * GRAIN * zoom / 100, height / GRAIN * GRAIN * zoom / 100);
    }

    /** An image of the whole grains that a part of such a screen touches. */
    static ImageDataProvider atAnyZoom(Picture picture, int width, int height, Rectangle part) {
        return zoom -> atZoom(picture, width, height, zoom).draw(wholeGrains(part, GRAIN, GRAIN * zoom / 100));
    }

    /** Encloses a rectangle in grains. A grain is {@code from} of its units, and {@code to} of the result's. */
    static Rectangle wholeGrains(Rectangle rectangle, int from, int to) {
        int left = Math.floorDiv(rectangle.x, from);
        int top = Math.floorDiv(rectangle.y, from);
        int right = Math.floorDiv(rectangle.x + rectangle.width + from - 1, from);
        int bottom = Math.floorDiv(rectangle.y + rectangle.height + from - 1, from);
        return new Rectangle(left * to, top * to, (right - left) * to, (bottom - top) * to);
    }

    static ImageData fit(Picture picture, int width, int height) {
        return new Magnifier(picture, width, height).draw(new Rectangle(0, 0, width, height), ByteOrder.BIG_ENDIAN);
    }

    /** An image of some of the device pixels, in the byte order that Windows takes as it is. GTK converts any. */
    ImageData draw(Rectangle part) {
        return draw(part, ByteOrder.nativeOrder());
    }

    private ImageData draw(Rectangle part, ByteOrder order) {
        var bytes =
                ByteBuffer.allocate(part.width * part.height * Integer.BYTES).order(order);
        IntBuffer pixels = bytes.asIntBuffer();
        int[] line = new int[part.width];
        for (int y = part.y; y < part.y + part.height; y++) {
            if (y == part.y || (y - top) % scale == 0) {
                drawLine(Math.floorDiv(y - top, scale), left - part.x, line);
            }
            pixels.put(line);
        }
        PaletteData palette = order == ByteOrder.BIG_ENDIAN ? RGB : BGR;
        return new ImageData(part.width, part.height, Integer.SIZE, palette, Integer.BYTES, bytes.array());
    }

    private void drawLine(int row, int start, int[] line) {
        Arrays.fill(line, SURROUND);
        if (row < 0 || row >= picture.height()) {
            return;
        }
        int x = Math.max(0, start);
        for (int column = (x - start) / scale; column < picture.width() && x < line.length; column++) {
            int rgb = picture.rgb(column, row);
            for (int end = Math.min(line.length, start + (column + 1) * scale); x < end; x++) {
                line[x] = rgb;
            }
        }
    }

    /** Encloses the device pixels that change from an earlier picture of the same size. It is empty if none do. */
    Rectangle changeFrom(Picture before) {
        Rectangle change = null;
        for (int row = 0; row < picture.height(); row++) {
            int start = row * picture.width();
            int end = start + picture.width();
            int first = Arrays.mismatch(picture.pixels(), start, end, before.pixels(), start, end);
            if (first >= 0) {
                int last = picture.width() - 1;
                while (picture.rgb(last, row) == before.rgb(last, row)) {
                    last--;
                }
                var span = new Rectangle(left + first * scale, top + row * scale, (last + 1 - first) * scale, scale);
                change = change == null ? span : change.union(span);
            }
        }
        return change == null ? new Rectangle(0, 0, 0, 0) : change;
    }
}
