package org.sandtable.debug.machine;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import org.sandtable.debug.session.DebugSession;
import org.sandtable.machine.Picture;
import org.sandtable.machine.coco.Coco3;
import org.sandtable.machine.ti.Ti99;

/**
 * Some of a computer's video memory as a picture made of cells. It never changes, and any thread can read it.
 *
 * @param legend says what a pixel of the picture is, and where it is kept
 */
public record Sheet(String title, Picture picture, int cellWidth, int cellHeight, Legend legend) {
    /** For what is transparent or not there. Neither computer has this colour. */
    static final int NOTHING = 0x6F7782;

    private static final int SWATCH = 16;
    private static final int SWATCHES_IN_A_ROW = 4;

    @FunctionalInterface
    public interface Legend {
        String at(int x, int y);
    }

    /** Something about a pixel of one cell. Cells count from 0, row by row. */
    @FunctionalInterface
    interface InCell<T> {
        T at(int cell, int x, int y);
    }

    /** Call on the session's thread. No chip notices. */
    public static List<Sheet> allOf(DebugSession session) {
        return session.computer() instanceof Ti99 ti
                ? new VdpSheets(ti).all()
                : new GimeSheets((Coco3) session.computer(), session.build()).all();
    }

    /** @param size of a square cell */
    static Sheet ofCells(String title, int columns, int rows, int size, InCell<Integer> rgb, InCell<String> legend) {
        return new Sheet(
                title,
                picture(
                        columns * size,
                        rows * size,
                        (x, y) -> rgb.at(y / size * columns + x / size, x % size, y % size)),
                size,
                size,
                (x, y) -> legend.at(y / size * columns + x / size, x % size, y % size));
    }

    static Sheet palette(IntUnaryOperator rgb, IntFunction<String> legend) {
        return ofCells(
                "Palette",
                SWATCHES_IN_A_ROW,
                SWATCHES_IN_A_ROW,
                SWATCH,
                (colour, x, y) -> rgb.applyAsInt(colour),
                (colour, x, y) -> legend.apply(colour));
    }

    static Picture picture(int width, int height, IntBinaryOperator rgb) {
        var pixels = new int[width * height];
        Arrays.setAll(pixels, index -> rgb.applyAsInt(index % width, index / width));
        return new Picture(width, height, pixels);
    }
}
