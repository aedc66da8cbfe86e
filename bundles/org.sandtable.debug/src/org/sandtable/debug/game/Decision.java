package org.sandtable.debug.game;

import java.util.Comparator;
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

    /** The option that was chosen, or else the best of those that were weighed. */
    public Optional<Option> leadingOption() {
        return chosen.flatMap(Choice::option).or(() -> considered.stream().max(Comparator.comparingInt(Option::score)));
    }

    public boolean chose(Option option) {
        return chosen.flatMap(Choice::option).equals(Optional.of(option));
    }

    /** Whether it is being made at a moment, counting what was weighed for it while the phase was planned. */
    boolean spans(Moment moment) {
        boolean begun = !moment.isBefore(begins)
                || !considered.isEmpty() && !moment.isBefore(considered.get(0).moment());
        return begun && ends.filter(end -> end.isBefore(moment)).isEmpty();
    }

    /** Whether the unit held its fire, and weighed no target. */
    boolean isIdle() {
        return kind == Kind.FIRE
                && chosen.filter(choice -> choice.to().equals(choice.from())).isPresent()
                && considered.stream().allMatch(Option::stays);
    }

    /** What the unit would do, such as "to [4, 6]" or "attack Miner [4, 7]". */
    public String describe(Option option) {
        if (option.stays()) {
            return kind == Kind.MOVE ? "stay" : "hold fire";
        }
        Optional<Piece> enemy = enemyAt(option.to());
        String target = enemy.map(piece -> piece.name() + " ").orElse("") + Words.of(option.to());
        // Only Stratego's units, which have no strength, attack by moving.
        boolean attacks = enemy.filter(piece -> piece.strength().isEmpty()).isPresent();
        return (kind == Kind.FIRE ? "fire at " : attacks ? "attack " : "to ") + target;
    }

    private Optional<Piece> enemyAt(Optional<Square> square) {
        return square.flatMap(board::pieceAt).filter(other -> other.id().side() != side);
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
        boolean attacks = enemyAt(choice.to()).isPresent();
        return who + (kind == Kind.FIRE ? " aims at " : attacks ? " attacks " : " moves to ") + Words.of(choice.to());
    }
}
