package org.sandtable.machine.ti;

import static org.sandtable.machine.ti.Tms9918a.HEIGHT;
import static org.sandtable.machine.ti.Tms9918a.WIDTH;

import java.util.Arrays;
import org.sandtable.machine.Picture;

/** Draws the TMS9918A's picture, whole, from its memory and registers as they stand. */
final class Screen {
    private static final int BORDER = 12;
    private static final int STRIDE = WIDTH + 2 * BORDER;

    /** Text mode's 240 pixels begin this much further right. */
    private static final int TEXT_INDENT = 6;

    /** The data manual's levels, as MAME turns them into RGB. Colour 0 is transparent. */
    private static final int[] COLOURS = {
        0x000000, 0x000000, 0x21C842, 0x5EDC78, 0x5455ED, 0x7D76FC, 0xD4524D, 0x42EBF5,
        0xFC5554, 0xFF7978, 0xD4C154, 0xE6CE80, 0x21B03B, 0xC95BBA, 0xCCCCCC, 0xFFFFFF
    };

    private final byte[] memory;
    private final VdpRegisters registers;
    private final Sprites sprites;
    private final int[] palette = COLOURS.clone();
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
        palette[0] = COLOURS[registers.backdrop()];
        Arrays.fill(pixels, palette[0]);
        if (!registers.isBlanked()) {
            for (int y = 0; y < HEIGHT; y++) {
                drawLine(y);
            }
        }
        if (registers.showsSprites()) {
            sprites.arrange();
            for (int y = 0; y < HEIGHT; y++) {
                sprites.paint(y, pixels, startOf(y), palette);
            }
        }
        return new Picture(STRIDE, HEIGHT + 2 * BORDER, pixels);
    }

    private void drawLine(int y) {
        if (registers.isText()) {
            drawText(y);
        } else if (registers.isMulticolour()) {
            drawMulticolour(y);
        } else {
            drawGraphics(y);
        }
    }

    /** Graphics I has a pair of colours for every eight characters, Graphics II for every row of each. */
    private void drawGraphics(int y) {
        int names = registers.nameTable() + y / 8 * 32;
        int patterns = registers.patternTable() + y % 8;
        int patternMask = registers.patternMask();
        int colours = registers.colourTable();
        int colourMask = registers.colourMask();
        boolean isBitmap = registers.isBitmap();
        int start = startOf(y);
        for (int column = 0; column < 32; column++) {
            int character = character(names + column, y);
            int pair = isBitmap ? 8 * (character & colourMask) + y % 8 : (character & 0xFF) / 8;
            paint(start + 8 * column, memory[patterns + 8 * (character & patternMask)], memory[colours + pair]);
        }
    }

    /** With M2 set as well, the chip shows bars in place of the characters. */
    private void drawText(int y) {
        int names = registers.nameTable() + y / 8 * 40;
        int patterns = registers.patternTable() + y % 8;
        for (int column = 0; column < 40; column++) {
            int pattern = registers.isMulticolour()
                    ? 0xF0
                    : memory[patterns + 8 * (character(names + column, y) & registers.patternMask())];
            paint(startOf(y) + TEXT_INDENT + 6 * column, pattern & 0xFC, registers.textColours());
        }
    }

    /** A byte of the pattern table colours two blocks of four pixels by four. */
    private void drawMulticolour(int y) {
        int names = registers.nameTable() + y / 8 * 32;
        int patterns = registers.patternTable() + y / 4 % 8;
        for (int column = 0; column < 32; column++) {
            int pair = memory[patterns + 8 * (character(names + column, y) & registers.patternMask())];
            paint(startOf(y) + 8 * column, 0xF0, pair);
        }
    }

    /** The name, with the number of the screen's third above it. */
    private int character(int nameAddress, int y) {
        return y / 64 << 8 | memory[nameAddress] & 0xFF;
    }

    /** Eight pixels, without a branch: patterns are too irregular for the host to predict. */
    private void paint(int start, int pattern, int colourPair) {
        int background = palette[colourPair & 15];
        int difference = background ^ palette[colourPair >> 4 & 15];
        for (int x = 0; x < 8; x++) {
            pixels[start + x] = background ^ difference & pattern << 24 + x >> 31;
        }
    }

    private static int startOf(int y) {
        return (BORDER + y) * STRIDE + BORDER;
    }
}
