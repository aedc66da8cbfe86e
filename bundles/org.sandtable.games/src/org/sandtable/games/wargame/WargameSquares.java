package org.sandtable.games.wargame;

import java.util.Optional;
import org.sandtable.model.Square;
import org.sandtable.model.view.WargameScenario;

/** How {@code wargame.squares} numbers the map: row by row, with a margin before each row. */
public final class WargameSquares {
    static final int NOWHERE = 0;

    /** The length of an array that is indexed by square. */
    static final int COUNT = 256;

    private static final int STRIDE = WargameScenario.COLUMNS + 1;

    private WargameSquares() {}

    /** Empty for {@code NOWHERE}, and any other number that is off the map. */
    public static Optional<Square> decode(int number) {
        var square = new Square(number % STRIDE, number / STRIDE + 1);
        return square.column() > 0 && square.row() <= WargameScenario.ROWS ? Optional.of(square) : Optional.empty();
    }

    public static int encode(Square square) {
        return (square.row() - 1) * STRIDE + square.column();
    }
}
