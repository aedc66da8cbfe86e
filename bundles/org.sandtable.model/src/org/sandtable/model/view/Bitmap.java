package org.sandtable.model.view;

import java.util.HexFormat;
import java.util.List;
import org.sandtable.model.Artwork;

/** The pixels of an icon or picture. */
public final class Bitmap {
    private final List<String> rows;

    public Bitmap(Artwork artwork) {
        rows = List.copyOf(artwork.getRows());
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
}
