package org.sandtable.model.view;

/** The manual's two movement costs that are not a number of points. */
public final class Costs {
    public static final int IMPASSABLE = 8;
    public static final int WATER = 9;

    private Costs() {}
}
