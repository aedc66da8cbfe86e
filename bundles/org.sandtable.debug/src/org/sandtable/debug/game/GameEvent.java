package org.sandtable.debug.game;

import java.util.List;
import org.sandtable.debug.history.Moment;
import org.sandtable.model.Side;
import org.sandtable.model.Square;

/**
 * Something that happened, for a timeline.
 *
 * @param turn 0 before the first
 * @param side whose turn it was
 * @param name as in the log
 * @param text a sentence that tells of it
 * @param squares those that it names
 */
public record GameEvent(Moment moment, int turn, Side side, Kind kind, String name, String text, List<Square> squares) {
    public enum Kind {
        /** The side that moves first begins, and so a new turn does. */
        TURN,
        /** The other side begins. */
        SECOND_SIDE,
        MOVE,
        FIGHT,
        END,
        /** An opponent's own {@code emit}. */
        NOTE,
        OTHER
    }
}
