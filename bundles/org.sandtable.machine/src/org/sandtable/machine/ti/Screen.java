package org.sandtable.machine.ti;

import static org.sandtable.machine.ti.Tms9918a.HEIGHT;
import static org.sandtable.machine.ti.Tms9918a.WIDTH;

import java.util.Arrays;
import org.sandtable.machine.Picture;
import org.sandtable.machine.Strip;

/** Draws the TMS9918A's picture, whole, from its memory and registers as they stand. */
final class Screen {
    private static final int ROWS = HEIGHT / 8;
    private static final int BORDER = 12;
    private static final int STRIDE = WIDTH + 2 * BORDER;

    /** Text mode's 240 pixels begin this much further right. */
    private static final int TEXT_INDENT = 6;

    /** The data manual's levels, as MAME turns them into RGB. Colour 0 is transparent. */
    private static final int[] COLOURS = {
        0x000000, 0x000000, 0x21C842, 0x5EDC78, 0x5455ED, 0x7D76FC, 0xD4524D, 0x42EBF5,
        0xFC5554, 0xFF7978, 0xD4C154, 0xE6CE80, 0x21B03B, 0xC95BBA, 0xCCCCCC, 0xFFFFFF
    };

    /** For each pair of colours and each two bits of a pattern, the two pixels. */
    private static final long[] DUETS = tabulateDuets();

    private final byte[] memory;
    private final VdpRegisters registers;
    private final Sprites sprites;

    /** For each pair of colours, what it is once the backdrop shows through. */
    private final byte[] shownPairs = new byte[256];

    /** A row of characters. */
    private final Strip strip = new Strip(8 * STRIDE);

    private final int[] pixels = new int[STRIDE * (HEIGHT + 2 * BORDER)];

    Screen(byte[] memory, VdpRegisters registers, Sprites sprites) {
        this.memory = memory;
        this.registers = registers;
        this.sprites = sprites;
    }

    static int rgb(int colour) {
        return COLOURS[colour];
    }

    Picture draw() {
        int backdrop = COLOURS[registers.backdrop()];
        if (registers.isBlanked()) {
            Arrays.fill(pixels, backdrop);
        } else {
            showThrough(registers.backdrop());
            Arrays.fill(pixels, 0, startOf(0), backdrop);
            strip.fill(backdrop);
            for (int row = 0; row < ROWS; row++) {
                drawRow(row);
                strip.copyTo(pixels, startOf(8 * row));
            }
            Arrays.fill(pixels, startOf(HEIGHT), pixels.length, backdrop);
        }
        if (registers.showsSprites()) {
            sprites.arrange();
            for (int y = 0; y < HEIGHT; y++) {
                sprites.paint(y, pixels, startOf(y) + BORDER);
            }
        }
        return new Picture(STRIDE, HEIGHT + 2 * BORDER, pixels);
    }

    private void drawRow(int row) {
        int columns = registers.isText() ? 40 : 32;
        for (int column = 0; column < columns; column++) {
            // The number of the screen's third goes above the name.
            int character = row / 8 << 8 | memory[registers.nameTable() + row * columns + column] & 0xFF;
            int pattern = registers.patternOf(character);
            if (registers.isText()) {
                drawText(BORDER + TEXT_INDENT + 6 * column, pattern);
            } else if (registers.isMulticolour()) {
                drawMulticolour(BORDER + 8 * column, pattern + row % 4 * 2);
            } else {
                drawGraphics(BORDER + 8 * column, pattern, character);
            }
        }
    }

    private void drawGraphics(int start, int pattern, int character) {
        int colours = registers.coloursOf(character, 0);
        int step = registers.coloursOf(character, 1) - colours;
        for (int y = 0; y < 8; y++) {
            paint(start + y * STRIDE, memory[pattern + y], memory[colours + y * step]);
        }
    }

    /** With M2 set as well, the chip shows bars in place of the characters. */
    private void drawText(int start, int pattern) {
        for (int y = 0; y < 8; y++) {
            int bits = registers.isMulticolour() ? 0xF0 : memory[pattern + y] & 0xFC;
            paint(start + y * STRIDE, bits, registers.textColours());
        }
    }

    /** A byte of the pattern table colours two blocks of four pixels by four. */
    private void drawMulticolour(int start, int pattern) {
        for (int y = 0; y < 8; y++) {
            paint(start + y * STRIDE, 0xF0, memory[pattern + y / 4]);
        }
    }

    private void paint(int start, int bits, int colourPair) {
        int first = 4 * (shownPairs[colourPair & 0xFF] & 0xFF);
        strip.paint(start, DUETS[first + (bits >> 6 & 3)]);
        strip.paint(start + 2, DUETS[first + (bits >> 4 & 3)]);
        strip.paint(start + 4, DUETS[first + (bits >> 2 & 3)]);
        strip.paint(start + 6, DUETS[first + (bits & 3)]);
    }

    private void showThrough(int backdrop) {
        for (int pair = 0; pair < shownPairs.length; pair++) {
            shownPairs[pair] = (byte) (pair | (pair < 16 ? backdrop << 4 : 0) | (pair % 16 == 0 ? backdrop : 0));
        }
    }

    private static long[] tabulateDuets() {
        long[] duets = new long[256 * 4];
        for (int i = 0; i < duets.length; i++) {
            int set = COLOURS[i / 4 >> 4];
            int clear = COLOURS[i / 4 & 15];
            duets[i] = Strip.pair((i & 2) != 0 ? set : clear, (i & 1) != 0 ? set : clear);
        }
        return duets;
    }

    private static int startOf(int y) {
        return (BORDER + y) * STRIDE;
    }
}
