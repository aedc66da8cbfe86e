package org.sandtable.model.view;

import org.sandtable.model.Rank;
import org.sandtable.model.Side;

/** What each icon slot means to Stratego. */
public final class StrategoSlots {
    public static final int FIELD = 1;
    public static final int OTHER_FIELD = 2;
    public static final int POND = 3;
    public static final int SHORE_TOP_AND_BOTTOM = 4;
    public static final int SHORE_LEFT_AND_RIGHT = 5;
    public static final int INNER_CORNERS = 6;
    public static final int OPEN_WATER = 7;
    public static final int FIRST_VEGETATION = 8;
    public static final int LAST_VEGETATION = 15;

    private StrategoSlots() {}

    /** The unit slot of a piece that lies face up. */
    public static int face(Side side, Rank rank) {
        return (side == Side.BLUE ? 1 : 15) + rank.ordinal();
    }

    /** The unit slot of a piece that lies face down. */
    public static int back(Side side) {
        return side == Side.BLUE ? 13 : 14;
    }
}
