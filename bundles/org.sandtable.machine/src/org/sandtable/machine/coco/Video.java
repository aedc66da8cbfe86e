package org.sandtable.machine.coco;

import java.util.Arrays;
import org.sandtable.machine.Picture;

/**
 * Draws the GIME's graphics modes, a whole frame at once, so a register that changes in mid-frame shows only its last
 * value. The characters of the text modes are the chip's own and are not drawn: those screens are blank.
 */
final class Video {
    private static final int WIDTH = 352;
    private static final int HEIGHT = 240;

    private static final int GRAPHICS = 0x80;
    private static final int WIDE_ROWS = 0x80;
    private static final int TEXT_BACKGROUND = 13;
    private static final int[] BYTES_PER_ROW = {16, 20, 32, 40, 64, 80, 128, 160};
    private static final int[] BITS_PER_PIXEL = {1, 2, 4, 4};
    private static final int[] LINES_PER_ROW = {1, 1, 2, 8, 9, 10, 11, Integer.MAX_VALUE};

    private final Gime gime;
    private final Memory memory;
    private final int[] pixels = new int[WIDTH * HEIGHT];
    private final int[] colours = new int[16];

    /** A row at the mode's own resolution. */
    private final int[] dots = new int[160 * Byte.SIZE];

    Video(Gime gime, Memory memory) {
        this.gime = gime;
        this.memory = memory;
    }

    Picture draw(Monitor monitor) {
        Arrays.setAll(colours, index -> monitor.rgb(gime.register(Gime.PALETTE + index)));
        if (gime.showsCoco2Video()) {
            drawBlankText();
        } else {
            Arrays.fill(pixels, monitor.rgb(gime.register(Gime.BORDER)));
            if ((gime.register(Gime.VIDEO_MODE) & GRAPHICS) != 0) {
                drawGraphics();
            }
        }
        return new Picture(WIDTH, HEIGHT, pixels);
    }

    private void drawBlankText() {
        Arrays.fill(pixels, 0);
        for (int line = 0; line < gime.bodyLines(); line++) {
            int start = startOf(line, 256);
            Arrays.fill(pixels, start, start + 256, colours[TEXT_BACKGROUND]);
        }
    }

    private void drawGraphics() {
        int resolution = gime.register(Gime.RESOLUTION);
        int bytes = BYTES_PER_ROW[resolution >> 2 & 7];
        int depth = BITS_PER_PIXEL[resolution & 3];
        int width = bytes % 20 == 0 ? 320 : 256;
        int linesPerRow = LINES_PER_ROW[gime.register(Gime.VIDEO_MODE) & 7];
        int screen = (gime.register(Gime.SCREEN_HIGH) << 8 | gime.register(Gime.SCREEN_LOW)) * 8;
        int offset = gime.register(Gime.HORIZONTAL_OFFSET);
        int pitch = (offset & WIDE_ROWS) != 0 ? 256 : bytes;
        for (int line = 0; line < gime.bodyLines(); line++) {
            int count = decode(screen + line / linesPerRow * pitch, 2 * offset, bytes, depth);
            scale(count, startOf(line, width), width);
        }
    }

    /** Fills {@link #dots} and returns how many there are. A scrolled row wraps round at 256 bytes. */
    private int decode(int row, int scroll, int bytes, int depth) {
        int count = 0;
        for (int column = 0; column < bytes; column++) {
            int value = memory.read(row + (scroll + column & 0xFF));
            if (depth == 4) {
                dots[count++] = colours[value >> 4];
                dots[count++] = colours[value & 0x0F];
            } else {
                for (int shift = Byte.SIZE - depth; shift >= 0; shift -= depth) {
                    dots[count++] = colours[value >> shift & (1 << depth) - 1];
                }
            }
        }
        return count;
    }

    /** Dots wider than a pixel are repeated, and narrower ones blended in pairs. */
    private void scale(int count, int start, int width) {
        if (count == width) {
            System.arraycopy(dots, 0, pixels, start, width);
            return;
        }
        for (int x = 0; x < width; x++) {
            int left = dots[2 * x * count / (2 * width)];
            int right = dots[(2 * x + 1) * count / (2 * width)];
            pixels[start + x] = (left & right) + ((left ^ right) >> 1 & 0x7F7F7F);
        }
    }

    private int startOf(int line, int width) {
        return ((HEIGHT - gime.bodyLines()) / 2 + line) * WIDTH + (WIDTH - width) / 2;
    }
}
