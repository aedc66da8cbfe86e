package org.sandtable.games.wargame;

import java.util.List;
import java.util.Optional;
import org.sandtable.model.Square;

/**
 * What {@code classic} does with a unit in the first turn that it moves it, after the friends that come before it.
 *
 * @param trials its move in each of several games; none for a game that was over by then
 */
public record Plan(int turn, List<Move> trials) {
    /**
     * @param route the squares entered, up to {@code end}
     * @param reason in the opponent's own words
     */
    public record Move(List<Square> route, Square end, String reason, Optional<Square> target) {
        public Move {
            route = List.copyOf(route);
        }
    }

    public Plan {
        trials = List.copyOf(trials);
    }

    public List<Square> ends() {
        return trials.stream().map(Move::end).distinct().toList();
    }

    public List<List<Square>> routes() {
        return trials.stream().map(Move::route).distinct().toList();
    }

    public List<String> reasons() {
        return trials.stream().map(Move::reason).distinct().toList();
    }

    /** The squares that it then fires at, in any trial. */
    public List<Square> targets() {
        return trials.stream().flatMap(move -> move.target.stream()).distinct().toList();
    }
}
