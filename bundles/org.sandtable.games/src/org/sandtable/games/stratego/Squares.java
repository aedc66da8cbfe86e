package org.sandtable.games.stratego;

import org.sandtable.model.Square;

/** How {@code stratego.board} numbers its squares: row by row, inside a border. */
public final class Squares {
    private static final int STRIDE = 11;

    /** The length of an array that is indexed by square. */
    static final int COUNT = 12 * STRIDE;

    private Squares() {}

    /** A number of the border gives a square that is off the board. */
    public static Square decode(int number) {
        return new Square(number % STRIDE, number / STRIDE);
    }

    public static int encode(Square square) {
        return square.row() * STRIDE + square.column();
    }
}
