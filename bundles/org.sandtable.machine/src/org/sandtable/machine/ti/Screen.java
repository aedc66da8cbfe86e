package org.sandtable.machine.ti;

import static org.sandtable.machine.ti.Tms9918a.HEIGHT;
import static org.sandtable.machine.ti.Tms9918a.WIDTH;

import java.util.Arrays;
import org.sandtable.machine.Picture;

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

    /** For each pair of colours and each four bits of a pattern, the four pixels. */
    private static final int[] QUARTETS = tabulateQuartets();

    private final byte[] memory;
    private final VdpRegisters registers;
    private final Sprites sprites;

    /** For each pair of colours, where it begins in {@link #QUARTETS} once the backdrop shows through. */
    private final int[] quartetsOfPair = new int[256];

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
        int backdrop = registers.backdrop();
        drawBackdrop(COLOURS[backdrop]);
        if (!registers.isBlanked()) {
            for (int pair = 0; pair < quartetsOfPair.length; pair++) {
                quartetsOfPair[pair] = 64 * (pair | (pair < 16 ? backdrop << 4 : 0) | (pair % 16 == 0 ? backdrop : 0));
            }
            for (int row = 0; row < ROWS; row++) {
                drawRow(row);
            }
        }
        if (registers.showsSprites()) {
            sprites.arrange();
            for (int y = 0; y < HEIGHT; y++) {
                sprites.paint(y, pixels, startOf(y));
            }
        }
        return new Picture(STRIDE, HEIGHT + 2 * BORDER, pixels);
    }

    /** Fills what the characters will not cover, which is mostly what lies from the end of one line to the next. */
    private void drawBackdrop(int rgb) {
        int wholeLines = registers.isBlanked() || registers.isText() ? 0 : HEIGHT;
        int filled = 0;
        for (int y = 0; y < wholeLines; y++) {
            Arrays.fill(pixels, filled, startOf(y), rgb);
            filled = startOf(y) + WIDTH;
        }
        Arrays.fill(pixels, filled, pixels.length, rgb);
    }

    private void drawRow(int row) {
        int columns = registers.isText() ? 40 : 32;
        for (int column = 0; column < columns; column++) {
            // The number of the screen's third goes above the name.
            int character = row / 8 << 8 | memory[registers.nameTable() + row * columns + column] & 0xFF;
            int pattern = registers.patternOf(character);
            if (registers.isText()) {
                drawText(startOf(8 * row) + TEXT_INDENT + 6 * column, pattern);
            } else if (registers.isMulticolour()) {
                drawMulticolour(startOf(8 * row) + 8 * column, pattern + row % 4 * 2);
            } else {
                drawGraphics(startOf(8 * row) + 8 * column, pattern, character);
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
        int left = quartetsOfPair[colourPair & 0xFF] + 4 * (bits >> 4 & 15);
        int right = quartetsOfPair[colourPair & 0xFF] + 4 * (bits & 15);
        // Written out, because Java makes neither a loop nor a copy of so few elements this quick.
        pixels[start] = QUARTETS[left];
        pixels[start + 1] = QUARTETS[left + 1];
        pixels[start + 2] = QUARTETS[left + 2];
        pixels[start + 3] = QUARTETS[left + 3];
        pixels[start + 4] = QUARTETS[right];
        pixels[start + 5] = QUARTETS[right + 1];
        pixels[start + 6] = QUARTETS[right + 2];
        pixels[start + 7] = QUARTETS[right + 3];
    }

    private static int[] tabulateQuartets() {
        int[] quartets = new int[256 * 16 * 4];
        for (int i = 0; i < quartets.length; i++) {
            int pair = i / 64;
            boolean isSet = (i / 4 % 16 & 8 >> i % 4) != 0;
            quartets[i] = COLOURS[isSet ? pair >> 4 : pair & 15];
        }
        return quartets;
    }

    private static int startOf(int y) {
        return (BORDER + y) * STRIDE + BORDER;
    }
}
