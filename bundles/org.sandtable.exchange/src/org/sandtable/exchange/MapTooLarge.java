package org.sandtable.exchange;

import java.util.Map;
import org.sandtable.model.Square;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.SourceException;
import org.sandtable.model.view.Bitmap;

/** A map of which the user has yet to pick a part, and a picture of it to pick from. */
public final class MapTooLarge extends SourceException {
    /** Of a map with more squares only the size is given. */
    static final int MOST_SHOWN = 128 * 128;

    private static final long serialVersionUID = 1;

    private final int columns;
    private final int rows;
    private final transient Map<Square, Bitmap> tiles;

    MapTooLarge(Problem problem, int columns, int rows, Map<Square, Bitmap> tiles) {
        super(problem);
        this.columns = columns;
        this.rows = rows;
        this.tiles = tiles;
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return rows;
    }

    /** In the scenario's colours. Empty squares have none. */
    public Map<Square, Bitmap> tiles() {
        return tiles;
    }
}
