package org.sandtable.scenario.setups;

import java.util.List;
import org.sandtable.model.Square;

/** A remark on a formation, and the squares that it is about. */
public record Hint(Kind kind, String message, List<Square> squares) {
    public enum Kind {
        UNPLACED,
        TOO_MANY,
        OPEN_FLAG,
        WALLED_IN,
        OPEN_SPY,
        BARE_FLAG;

        /** Whether the game refuses such a set-up. The others are advice, and may be just what a bluff needs. */
        public boolean isError() {
            return this == UNPLACED || this == TOO_MANY;
        }
    }

    public Hint {
        squares = List.copyOf(squares);
    }
}
