package org.sandtable.machine.coco;

import java.util.Arrays;
import java.util.Optional;
import org.sandtable.machine.Picture;
import org.sandtable.machine.Strip;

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
    private final Strip strip = new Strip(WIDTH);
    private final int[] colours = new int[16];

    /** For each byte of a screen in 16 colours, its two pixels. */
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
            int start = startOf(line) + (WIDTH - 256) / 2;
            Arrays.fill(pixels, start, start + 256, colours[TEXT_BACKGROUND]);
        }
    }

    private void drawGraphics(Raster raster, int border) {
        for (int value = 0; value < pairs.length; value++) {
            pairs[value] = Strip.pair(colours[value >> 4], colours[value & 15]);
        }
        Arrays.fill(pixels, 0, startOf(0), border);
        strip.fill(border);
        for (int line = 0; line < raster.lines(); line++) {
            drawLine(raster, line);
            strip.copyTo(pixels, startOf(line));
        }
        Arrays.fill(pixels, startOf(raster.lines()), pixels.length, border);
    }

    private void drawLine(Raster raster, int line) {
        fetch(raster, raster.rowOf(line));
        int width = raster.bytes() % 20 == 0 ? 320 : 256;
        int left = (WIDTH - width) / 2;
        int count = raster.bytes() * Byte.SIZE / raster.depth();
        if (raster.depth() == 4 && count == width) {
            drawSixteenColours(raster.bytes(), left);
        } else {
            decode(raster.depth(), count);
            for (int x = 0; x < width; x += 2) {
                strip.paint(left + x, Strip.pair(scaled(x, count, width), scaled(x + 1, count, width)));
            }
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
    private void drawSixteenColours(int bytes, int left) {
        for (int column = 0; column < bytes; column++) {
            strip.paint(left + 2 * column, pairs[row[column] & pairs.length - 1]);
        }
    }

    private void decode(int depth, int count) {
        for (int dot = 0; dot < count; dot++) {
            int bit = dot * depth;
            dots[dot] = colours[row[bit / Byte.SIZE] >> Byte.SIZE - depth - bit % Byte.SIZE & (1 << depth) - 1];
        }
    }

    /** Dots wider than a pixel are repeated, and narrower ones blended in pairs. */
    private int scaled(int x, int count, int width) {
        int left = dots[2 * x * count / (2 * width)];
        int right = dots[(2 * x + 1) * count / (2 * width)];
        return (left & right) + ((left ^ right) >> 1 & 0x7F7F7F);
    }

    private int startOf(int line) {
        return ((HEIGHT - gime.bodyLines()) / 2 + line) * WIDTH;
    }
}
