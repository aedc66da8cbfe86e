package org.sandtable.debug.game;

import java.util.Optional;
import org.sandtable.compiler.ir.Position;
import org.sandtable.model.Side;
import org.sandtable.model.Square;

/** The same words for the same things, wherever a game is told. */
public final class Words {
    private Words() {}

    public static String of(Side side) {
        return side == Side.BLUE ? "Blue" : "Red";
    }

    public static String of(Optional<Square> square) {
        return square.map(Square::toString).orElse("nowhere");
    }

    /** As {@code file:line}. */
    public static String of(Position source) {
        return source.file().getFileName() + ":" + source.line();
    }
}
