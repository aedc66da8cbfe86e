package org.sandtable.model.view;

import org.sandtable.model.Side;

/** The other side. {@link Side} is generated, and so cannot say. */
public final class Enemy {
    private Enemy() {}

    public static Side of(Side side) {
        return side == Side.BLUE ? Side.RED : Side.BLUE;
    }
}
