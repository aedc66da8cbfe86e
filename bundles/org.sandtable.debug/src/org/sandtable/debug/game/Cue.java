package org.sandtable.debug.game;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sandtable.debug.history.Moment;
import org.sandtable.model.Side;

/**
 * A point at which the rules begin a turn, or ask or tell a seat something.
 *
 * @param carried the rules' state record and the streams of chance, by their globals' names
 */
public record Cue(Moment moment, Kind kind, List<Integer> arguments, int turn, Side side, Map<String, byte[]> carried) {
    /** Each is an event of the rules, and all but the first have a function of the same name in a recall module. */
    public enum Kind {
        TURN_BEGINS("turnBegins"),
        ARRANGES("arranges"),
        ARMIES_MEET("armiesMeet"),
        REPORTS_MOVE("reportsMove"),
        ASKS_FOR_MOVE("asksForMove"),
        ASKS_FOR_PLAN("asksForPlan"),
        ASKS_FOR_UNIT("asksForUnit"),
        ASKS_FOR_ROUTE("asksForRoute"),
        ASKS_FOR_TARGET("asksForTarget");

        private final String event;

        Kind(String event) {
            this.event = event;
        }

        static Optional<Kind> of(String event) {
            return Arrays.stream(values())
                    .filter(kind -> kind.event.equals(event))
                    .findFirst();
        }

        public String event() {
            return event;
        }

        public boolean isQuestion() {
            return decides() || this == ASKS_FOR_PLAN || this == ASKS_FOR_UNIT;
        }

        /** Whether the answer to it is a decision. */
        boolean decides() {
            return this == ASKS_FOR_MOVE || this == ASKS_FOR_ROUTE || this == ASKS_FOR_TARGET;
        }
    }
}
