package org.sandtable.debug.game;

import java.util.List;
import java.util.Optional;
import org.sandtable.debug.history.Moment;
import org.sandtable.model.Side;
import org.sandtable.model.Square;

/**
 * One answer of an opponent's: a move in Stratego, and one unit's move or shot in a wargame.
 *
 * @param ends empty while the opponent is still thinking
 * @param board as the opponent was asked
 * @param unit in Stratego, known only once it has chosen
 * @param considered in the order in which they were weighed
 * @param chosen empty while it thinks, and if it resigns
 */
public record Decision(
        Moment begins,
        Optional<Moment> ends,
        int turn,
        Side side,
        Kind kind,
        Board board,
        Optional<UnitId> unit,
        List<Option> considered,
        Optional<Choice> chosen) {
    public enum Kind {
        MOVE,
        FIRE
    }

    /** Whether it was about this unit, or weighed a move of it. */
    public boolean concerns(UnitId id) {
        Optional<Square> square = board.piece(id).map(Piece::at);
        return unit.equals(Optional.of(id))
                || id.side() == side
                        && square.isPresent()
                        && considered.stream().anyMatch(option -> option.from().equals(square));
    }

    /** Such as "Scout at [4, 4] moves to [4, 6]". */
    public String summary() {
        Optional<Piece> piece = unit.flatMap(board::piece);
        String who = piece.map(each -> each.name() + " at " + each.at()).orElse(Words.of(side));
        if (chosen.isEmpty()) {
            return who + (ends.isEmpty() ? " is thinking" : " resigns");
        }
        Choice choice = chosen.get();
        if (choice.to().equals(choice.from()) && piece.isPresent()) {
            return who + (kind == Kind.MOVE ? " stays" : " holds its fire");
        }
        boolean attacks = choice.to()
                .flatMap(board::pieceAt)
                .filter(other -> other.id().side() != side)
                .isPresent();
        return who + (kind == Kind.FIRE ? " aims at " : attacks ? " attacks " : " moves to ") + Words.of(choice.to());
    }
}
