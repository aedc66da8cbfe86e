package org.sandtable.games.wargame;

import java.util.function.IntBinaryOperator;

/** Pixels in the form that the game's blitter takes. */
final class Pixels {
    private Pixels() {}

    /** Line by line and two to a byte, as the screen holds them. The width is even. */
    static byte[] pairs(int width, int height, IntBinaryOperator colourAt) {
        var bytes = new byte[width * height / 2];
        for (int i = 0; i < bytes.length; i++) {
            int x = 2 * i % width;
            int y = 2 * i / width;
            bytes[i] = (byte) (colourAt.applyAsInt(x, y) << 4 | colourAt.applyAsInt(x + 1, y));
        }
        return bytes;
    }
}
