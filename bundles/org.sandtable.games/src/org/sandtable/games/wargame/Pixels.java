package org.sandtable.games.wargame;

import java.io.ByteArrayOutputStream;
import java.util.function.IntBinaryOperator;

/** Pixels in the forms that the game's blitter takes. */
final class Pixels {
    private static final int LONGEST = 0x7F;
    private static final int REPEAT = 0x80;

    /** A shorter run would save nothing once it had broken the plain bytes round it in two. */
    private static final int SHORTEST_RUN = 3;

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

    /** A line for {@code unpackLine}. */
    static byte[] packed(byte[] line) {
        var out = new ByteArrayOutputStream();
        int start = 0;
        while (start < line.length) {
            int length = runAt(line, start);
            if (length >= SHORTEST_RUN) {
                out.write(REPEAT | length);
                out.write(line[start]);
            } else {
                while (length < LONGEST && start + length < line.length && runAt(line, start + length) < SHORTEST_RUN) {
                    length++;
                }
                out.write(length);
                out.write(line, start, length);
            }
            start += length;
        }
        out.write(0);
        return out.toByteArray();
    }

    private static int runAt(byte[] line, int start) {
        int length = 1;
        while (length < LONGEST && start + length < line.length && line[start + length] == line[start]) {
            length++;
        }
        return length;
    }
}
