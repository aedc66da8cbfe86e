package org.sandtable.games.stratego;

import com.google.common.primitives.Ints;
import java.util.Arrays;
import org.sandtable.games.Stencil;
import org.sandtable.model.view.Bitmap;

/**
 * Pixels in the TMS9918A's colours, at first all transparent. Whoever draws keeps to the chip's limit of two colours in
 * each group of eight.
 */
final class Canvas {
    /** The width and height of a cell. */
    static final int CELL = 8;

    /** The chip's two tables for these pixels. Each has eight bytes for a cell, and the cells row by row. */
    record Tables(byte[] patterns, byte[] colours) {}

    private final int width;
    private final int height;
    private final int[] pixels;

    Canvas(int width, int height) {
        this.width = width;
        this.height = height;
        pixels = new int[width * height];
    }

    int width() {
        return width;
    }

    /** Whatever falls outside the canvas is dropped. */
    void draw(Bitmap bitmap, int left, int top) {
        for (int y = 0; y < bitmap.height(); y++) {
            for (int x = 0; x < bitmap.width(); x++) {
                set(left + x, top + y, bitmap.pixel(x, y));
            }
        }
    }

    /** Draws only the cell of the bitmap that starts at {@code x, y} in it. */
    void drawCell(Bitmap bitmap, int x, int y, int left, int top) {
        for (int row = y; row < y + CELL; row++) {
            for (int column = x; column < x + CELL; column++) {
                set(left + column, top + row, bitmap.pixel(column, row));
            }
        }
    }

    void fill(int left, int top, int across, int down, int colour) {
        for (int y = top; y < top + down; y++) {
            for (int x = left; x < left + across; x++) {
                set(x, y, colour);
            }
        }
    }

    /** Writes a centred line, with each of the font's pixels this many across and down. */
    void write(String text, int top, int colour, int across, int down) {
        int left = (width - text.length() * Font.SIZE * across) / 2;
        for (int x = 0; x < text.length() * Font.SIZE; x++) {
            Stencil glyph = Font.glyph(text.charAt(x / Font.SIZE));
            for (int y = 0; y < Font.SIZE; y++) {
                if (glyph.hasInk(x % Font.SIZE, y)) {
                    fill(left + x * across, top + y * down, across, down, colour);
                }
            }
        }
    }

    private void set(int x, int y, int colour) {
        if (x >= 0 && x < width && y >= 0 && y < height) {
            pixels[y * width + x] = colour;
        }
    }

    Tables tables() {
        var tables = new Tables(new byte[pixels.length / CELL], new byte[pixels.length / CELL]);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x += CELL) {
                int[] group = Arrays.copyOfRange(pixels, y * width + x, y * width + x + CELL);
                encode(group, tables, y / CELL * width + x + y % CELL);
            }
        }
        return tables;
    }

    /** A group has two colours at most. Always taking the lower as the background helps the colours to pack. */
    private static void encode(int[] group, Tables tables, int at) {
        int background = Ints.min(group);
        int foreground = Ints.max(group);
        int pattern = 0;
        for (int colour : group) {
            pattern = pattern << 1 | (colour == background ? 0 : 1);
        }
        tables.patterns()[at] = (byte) pattern;
        tables.colours()[at] = (byte) (foreground << 4 | background);
    }
}
