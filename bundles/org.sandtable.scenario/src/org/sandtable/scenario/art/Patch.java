package org.sandtable.scenario.art;

import org.sandtable.model.view.Bitmap;

/** A rectangle of pixels, counted from 0 at the top left. */
public record Patch(int x, int y, int width, int height) {
    public static Patch allOf(Bitmap art) {
        return new Patch(0, 0, art.width(), art.height());
    }

    public boolean contains(int column, int row) {
        return column >= x && column < x + width && row >= y && row < y + height;
    }

    public Bitmap cutFrom(Bitmap art) {
        return Bitmap.of(width, height, (column, row) -> art.pixel(x + column, y + row));
    }

    /** The art with a piece laid over this patch. Whatever hangs over the art's edge is lost. */
    public Bitmap cover(Bitmap art, Bitmap piece) {
        return Bitmap.of(
                art.width(),
                art.height(),
                (column, row) -> contains(column, row) ? piece.pixel(column - x, row - y) : art.pixel(column, row));
    }

    public Bitmap fill(Bitmap art, int colour) {
        return cover(art, Bitmap.of(width, height, (column, row) -> colour));
    }
}
