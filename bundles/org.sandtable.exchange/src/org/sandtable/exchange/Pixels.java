package org.sandtable.exchange;

import java.util.Arrays;
import java.util.function.IntBinaryOperator;

/** A picture in true colour, each pixel 0xAARRGGBB and either opaque or {@link #CLEAR}. */
final class Pixels {
    static final int CLEAR = 0;
    static final int OPAQUE = 0xFF000000;

    private final int width;
    private final int height;
    private final int[] argb;

    /** @param painter gives the colour at x and y; less than half opaque counts as clear */
    Pixels(int width, int height, IntBinaryOperator painter) {
        this.width = width;
        this.height = height;
        this.argb = new int[width * height];
        Arrays.setAll(argb, i -> {
            int colour = painter.applyAsInt(i % width, i / width);
            return colour >>> 24 < 0x80 ? CLEAR : colour | OPAQUE;
        });
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    /** Outside the picture, all is clear. */
    int at(int x, int y) {
        return x < 0 || y < 0 || x >= width || y >= height ? CLEAR : argb[y * width + x];
    }

    boolean isBlank() {
        return Arrays.stream(argb).allMatch(colour -> colour == CLEAR);
    }

    Pixels part(int left, int top, int partWidth, int partHeight) {
        return new Pixels(partWidth, partHeight, (x, y) -> at(left + x, top + y));
    }

    /** Takes the nearest pixel, and so makes no new colours. */
    Pixels scaled(int newWidth, int newHeight) {
        return new Pixels(
                newWidth,
                newHeight,
                (x, y) -> at((2 * x + 1) * width / (2 * newWidth), (2 * y + 1) * height / (2 * newHeight)));
    }

    Pixels over(Pixels below) {
        return new Pixels(width, height, (x, y) -> at(x, y) == CLEAR ? below.at(x, y) : at(x, y));
    }

    Pixels without(int rgb) {
        return new Pixels(width, height, (x, y) -> at(x, y) == (rgb | OPAQUE) ? CLEAR : at(x, y));
    }

    String size() {
        return width + " by " + height;
    }
}
