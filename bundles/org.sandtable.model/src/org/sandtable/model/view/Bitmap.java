package org.sandtable.model.view;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.sandtable.model.Artwork;

/** The pixels of an icon or picture. */
public final class Bitmap {
    /** How many colour numbers there are, on both machines. */
    public static final int COLOURS = 16;

    private static final HexFormat DIGITS = HexFormat.of().withUpperCase();

    private final List<String> rows;

    public Bitmap(Artwork artwork) {
        this(artwork.getRows());
    }

    /** @param rows a hexadecimal digit a pixel */
    public Bitmap(List<String> rows) {
        this.rows = List.copyOf(rows);
    }

    /** @param pixels the colour number at each x and y */
    public static Bitmap of(int width, int height, IntBinaryOperator pixels) {
        var rows = new ArrayList<String>();
        for (int y = 0; y < height; y++) {
            var row = new StringBuilder(width);
            for (int x = 0; x < width; x++) {
                row.append(DIGITS.toLowHexDigit(pixels.applyAsInt(x, y)));
            }
            rows.add(row.toString());
        }
        return new Bitmap(rows);
    }

    public List<String> rows() {
        return rows;
    }

    public int width() {
        return rows.get(0).length();
    }

    public int height() {
        return rows.size();
    }

    /** The colour number, 0-15, at a place counted from 0 at the top left. */
    public int pixel(int x, int y) {
        return HexFormat.fromHexDigit(rows.get(y).charAt(x));
    }

    /** Every pixel, row by row. */
    public IntStream pixels() {
        return rows.stream().flatMapToInt(String::chars).map(HexFormat::fromHexDigit);
    }

    public Bitmap recolour(IntUnaryOperator change) {
        return of(width(), height(), (x, y) -> change.applyAsInt(pixel(x, y)));
    }

    /** Whether it is a rectangle of hexadecimal digits, as it is in any scenario without errors. */
    public boolean isSound() {
        return height() > 0
                && width() > 0
                && rows.stream()
                        .allMatch(row -> row.length() == width() && row.chars().allMatch(HexFormat::isHexDigit));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Bitmap bitmap && rows.equals(bitmap.rows);
    }

    @Override
    public int hashCode() {
        return rows.hashCode();
    }

    @Override
    public String toString() {
        return String.join("\n", rows);
    }
}
