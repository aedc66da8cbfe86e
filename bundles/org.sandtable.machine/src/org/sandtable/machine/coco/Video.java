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

    /** For each byte of a screen in 16 colours, its left pixel above its right. */
    private final long[] pairs = new long[256];

    // A row, as it lies in memory and at the mode's own resolution.
    private final byte[] row = new byte[160];
    private final int[] dots = new int[row.length * Byte.SIZE];

    Video(Gime gime, Memory memory) {
        this.gime = gime;
        this.memory = memory;
    }

    Picture draw(Monitor monitor) {
        for (int index = 0; index < colours.length; index++) {
            colours[index] = monitor.rgb(gime.register(Gime.PALETTE + index));
        }
        if (gime.showsCoco2Video()) {
            drawBlankText();
        } else {
            Optional<Raster> raster = raster();
            int border = monitor.rgb(gime.register(Gime.BORDER));
            if (raster.isPresent()) {
                drawGraphics(raster.get(), border);
            } else {
                Arrays.fill(pixels, border);
            }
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

    /** The border is what lies between the end of one line and the start of the next. */
    private void drawGraphics(Raster raster, int border) {
        int width = raster.bytes() % 20 == 0 ? 320 : 256;
        for (int value = 0; value < pairs.length; value++) {
            pairs[value] = (long) colours[value >> 4] << 32 | colours[value & 15];
        }
        int drawn = 0;
        for (int line = 0; line < raster.lines(); line++) {
            int start = startOf(line, width);
            Arrays.fill(pixels, drawn, start, border);
            drawLine(raster, line, start, width);
            drawn = start + width;
        }
        Arrays.fill(pixels, drawn, pixels.length, border);
    }

    private void drawLine(Raster raster, int line, int start, int width) {
        fetch(raster, raster.rowOf(line));
        int count = raster.bytes() * Byte.SIZE / raster.depth();
        if (raster.depth() == 4 && count == width) {
            drawSixteenColours(raster.bytes(), start);
        } else {
            decode(raster.depth(), count);
            scale(count, start, width);
        }
    }

    private void fetch(Raster raster, int address) {
        int beforeWrap = Math.min(raster.bytes(), address + 0x100 - raster.addressIn(address, 0));
        memory.read(raster.addressIn(address, 0), row, 0, beforeWrap);
        if (beforeWrap < raster.bytes()) {
            memory.read(address, row, beforeWrap, raster.bytes() - beforeWrap);
        }
    }

    /** The mode of the games, in which a dot is a pixel. */
    private void drawSixteenColours(int bytes, int start) {
        for (int column = 0; column < bytes; column++) {
            long pair = pairs[row[column] & pairs.length - 1];
            pixels[start + 2 * column] = (int) (pair >> 32);
            pixels[start + 2 * column + 1] = (int) pair;
        }
    }

    private void decode(int depth, int count) {
        for (int dot = 0; dot < count; dot++) {
            int bit = dot * depth;
            dots[dot] = colours[row[bit / Byte.SIZE] >> Byte.SIZE - depth - bit % Byte.SIZE & (1 << depth) - 1];
        }
    }

    /** Dots wider than a pixel are repeated, and narrower ones blended in pairs. */
    private void scale(int count, int start, int width) {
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
