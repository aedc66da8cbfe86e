package org.sandtable.scenario.art;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sandtable.model.view.Bitmap;

/** A rectangle of pixels, counted from 0 at the top left. */
public record Patch(int x, int y, int width, int height) {
    public static Patch allOf(Bitmap art) {
        return new Patch(0, 0, art.width(), art.height());
    }

    /** A counter without its shadow: the right column and bottom row, if they are of one colour and the rest is not. */
    public static Patch faceOf(Bitmap art) {
        int right = art.width() - 1;
        int bottom = art.height() - 1;
        int shadow = art.pixel(right, bottom);
        boolean shaded = art.pixel(0, 0) != shadow
                && IntStream.range(1, right).allMatch(x -> art.pixel(x, bottom) == shadow)
                && IntStream.range(1, bottom).allMatch(y -> art.pixel(right, y) == shadow);
        return shaded ? new Patch(0, 0, right, bottom) : allOf(art);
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

    /** The art with this patch in the art's background colour. */
    public Bitmap erase(Bitmap art) {
        return cover(art, blank(Colours.background(Stream.of(art))));
    }

    public Bitmap blank(int colour) {
        return Bitmap.of(width, height, (column, row) -> colour);
    }

    public Patch moved(int across, int down) {
        return new Patch(x + across, y + down, width, height);
    }

    /** The part that lies on some art. There must be one. */
    public Patch within(Bitmap art) {
        int left = Math.max(x, 0);
        int top = Math.max(y, 0);
        return new Patch(left, top, Math.min(x + width, art.width()) - left, Math.min(y + height, art.height()) - top);
    }
}
