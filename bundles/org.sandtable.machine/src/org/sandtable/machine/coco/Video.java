package org.sandtable.machine.coco;

import java.util.Arrays;
import java.util.Optional;
import org.sandtable.machine.Picture;

/**
 * Draws the GIME's graphics modes, a whole frame at once, so a register that changes in mid-frame shows only its last
 * value. The characters of the text modes are the chip's own and are not drawn: those screens are blank.
 */
final class Video {
    private static final int WIDTH = 352;
    private static final int HEIGHT = 240;

    private static final int GRAPHICS = 0x80;
    private static final int TEXT_BACKGROUND = 13;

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
            raster().ifPresent(this::drawGraphics);
        }
        return new Picture(WIDTH, HEIGHT, pixels);
    }

    Optional<Raster> raster() {
        boolean graphics = !gime.showsCoco2Video() && (gime.register(Gime.VIDEO_MODE) & GRAPHICS) != 0;
        return graphics ? Optional.of(Raster.of(gime)) : Optional.empty();
    }

    private void drawBlankText() {
        Arrays.fill(pixels, 0);
        for (int line = 0; line < gime.bodyLines(); line++) {
            int start = startOf(line, 256);
            Arrays.fill(pixels, start, start + 256, colours[TEXT_BACKGROUND]);
        }
    }

    private void drawGraphics(Raster raster) {
        int width = raster.bytes() % 20 == 0 ? 320 : 256;
        for (int line = 0; line < raster.lines(); line++) {
            scale(decode(raster, raster.rowOf(line)), startOf(line, width), width);
        }
    }

    /** Fills {@link #dots} and returns how many there are. */
    private int decode(Raster raster, int row) {
        int depth = raster.depth();
        int count = 0;
        for (int column = 0; column < raster.bytes(); column++) {
            int value = memory.read(raster.addressIn(row, column));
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
