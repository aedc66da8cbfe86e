package org.sandtable.debug.code;

import java.util.Optional;
import org.sandtable.compiler.Seating;
import org.sandtable.model.Side;

/** The prefixes by which the compiler tells a seat's copy of a function or a variable from the rules' copy. */
public final class Seats {
    private Seats() {}

    public static Optional<Side> of(String name) {
        return Side.VALUES.stream()
                .filter(side -> name.startsWith(prefix(Optional.of(side))))
                .findFirst();
    }

    public static String prefix(Optional<Side> seat) {
        return seat.map(side -> side == Side.BLUE ? "blue:" : "red:").orElse("");
    }

    /** Whether an opponent sits there. */
    public static boolean isTaken(Side side, Seating players) {
        return (side == Side.BLUE ? players.blue() : players.red()).isPresent();
    }

    public static String withoutSeat(String name) {
        return name.substring(prefix(of(name)).length());
    }
}
