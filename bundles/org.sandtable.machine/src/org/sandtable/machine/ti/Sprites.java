package org.sandtable.machine.ti;

import static org.sandtable.machine.ti.Tms9918a.HEIGHT;
import static org.sandtable.machine.ti.Tms9918a.WIDTH;

import java.util.Arrays;

/**
 * Cuts the 32 sprites into strips, one for each line that a sprite touches. A line has room for four. A strip's pixels
 * are the bits of an int, the leftmost highest, so two strips are tested for coincidence by a shift.
 */
final class Sprites {
    private static final int PER_LINE = 4;

    private final byte[] memory;
    private final VdpRegisters registers;

    private final int[] stripsOnLine = new int[HEIGHT];
    private final int[] lefts = new int[HEIGHT * PER_LINE];
    private final int[] shapes = new int[HEIGHT * PER_LINE];
    private final int[] colours = new int[HEIGHT * PER_LINE];
    private boolean coincide;
    private int fifthLine;
    private int fifth;
    private int last;

    Sprites(byte[] memory, VdpRegisters registers) {
        this.memory = memory;
        this.registers = registers;
    }

    /** Reads the sprite tables afresh. The other methods tell what it found. */
    void arrange() {
        Arrays.fill(stripsOnLine, 0);
        coincide = false;
        fifthLine = HEIGHT;
        for (int number = 0; number < Sprite.COUNT; number++) {
            last = number;
            Sprite sprite = Sprite.at(memory, registers.spriteAttributeTable() + 4 * number);
            if (sprite.endsTable()) {
                return;
            }
            cut(number, sprite);
        }
    }

    /** Whether two shown sprites share a pixel, be they transparent or not. */
    boolean coincide() {
        return coincide;
    }

    boolean hasFifth() {
        return fifthLine < HEIGHT;
    }

    /** The first sprite to be left out, on the highest line that has too many. */
    int fifth() {
        return fifth;
    }

    /** The entry at which the table ended. */
    int last() {
        return last;
    }

    /** Paints one line, whose first pixel is at {@code start}. Lower numbers go in front. */
    void paint(int line, int[] pixels, int start) {
        int first = line * PER_LINE;
        for (int strip = first + stripsOnLine[line] - 1; strip >= first; strip--) {
            if (colours[strip] != 0) {
                int right = start + lefts[strip] + 31;
                for (int rest = shapes[strip]; rest != 0; rest &= rest - 1) {
                    pixels[right - Integer.numberOfTrailingZeros(rest)] = Screen.rgb(colours[strip]);
                }
            }
        }
    }

    private void cut(int number, Sprite sprite) {
        int top = sprite.top();
        int left = sprite.left();
        int size = registers.spriteSize();
        int pattern = sprite.pattern(registers);
        int magnification = registers.spriteMagnification();
        int bottom = Math.min(top + size * magnification, HEIGHT);
        int onScreen = (int) (0xFFFF_FFFFL >> Math.max(0, -left)) & -1 << Math.max(0, left + 32 - WIDTH);
        for (int line = Math.max(top, 0); line < bottom; line++) {
            if (stripsOnLine[line] < PER_LINE) {
                int row = pattern + (line - top >> magnification - 1);
                int bits = (memory[row] & 0xFF) << 8 | (size == 8 ? 0 : memory[row + 16] & 0xFF);
                add(line, left, (magnification == 1 ? bits << 16 : doubled(bits)) & onScreen, sprite.colour());
            } else if (line < fifthLine) {
                fifthLine = line;
                fifth = number;
            }
        }
    }

    private void add(int line, int left, int shape, int colour) {
        int strip = line * PER_LINE + stripsOnLine[line]++;
        for (int other = line * PER_LINE; other < strip; other++) {
            int gap = left - lefts[other];
            int moved = gap >= 0 ? shape >>> gap : shape << -gap;
            coincide |= Math.abs(gap) < 32 && (moved & shapes[other]) != 0;
        }
        lefts[strip] = left;
        shapes[strip] = shape;
        colours[strip] = colour;
    }

    /** Spreads 16 bits over 32, and gives each a twin. */
    private static int doubled(int bits) {
        int spread = (bits | bits << 8) & 0x00FF_00FF;
        spread = (spread | spread << 4) & 0x0F0F_0F0F;
        spread = (spread | spread << 2) & 0x3333_3333;
        spread = (spread | spread << 1) & 0x5555_5555;
        return spread | spread << 1;
    }
}
