package org.sandtable.debug.game;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sandtable.model.Square;

/**
 * What somebody is looking at in a game. Left alone it follows the latest decision; asked about a unit or a move, it
 * stays with that until the game moves on.
 *
 * @param unit the one that was asked about
 * @param recalled the decision that it stays with
 */
public record Inquiry(GameView game, Optional<UnitId> unit, Optional<Decision> recalled, Optional<Option> selected) {
    public static Inquiry of(GameView game) {
        return new Inquiry(game, Optional.empty(), Optional.empty(), Optional.empty());
    }

    public Optional<Decision> decision() {
        return recalled.or(game::decision);
    }

    /** A recalled decision comes with the board on which it was made. */
    public Board board() {
        return recalled.map(Decision::board).orElse(game.board());
    }

    /** Those of the unit that was asked about, with the chosen one to compare them with; or else all. */
    public List<Option> options() {
        return decision().map(this::optionsOf).orElse(List.of());
    }

    private List<Option> optionsOf(Decision decision) {
        Optional<Square> from =
                unit.filter(decision::concerns).flatMap(decision.board()::piece).map(Piece::at);
        return decision.considered().stream()
                .filter(option -> from.isEmpty() || option.from().equals(from) || decision.chose(option))
                .toList();
    }

    /** The best first. */
    public List<Option> optionsEndingAt(Square square) {
        return options().stream()
                .filter(option -> option.to().equals(Optional.of(square)))
                .sorted(Comparator.comparingInt(Option::score).reversed())
                .toList();
    }

    /** The same question of the same run at another moment, for as long as it is still to the point. */
    public Inquiry following(GameView next) {
        Optional<Decision> same = recalled.flatMap(old -> next.decisionBegunAt(old.begins()));
        boolean standsStill = next.board().equals(game.board())
                && next.decision().map(Decision::begins).equals(game.decision().map(Decision::begins));
        if (!standsStill && same.filter(decision -> decision.spans(next.now())).isEmpty()) {
            return of(next);
        }
        return new Inquiry(
                next,
                unit,
                same,
                selected.filter(
                        option -> same.isPresent() && same.get().considered().contains(option)));
    }

    public Inquiry selecting(Option option) {
        return new Inquiry(game, unit, decision(), Optional.of(option));
    }

    /** Singles a unit out, and keeps to the same decision. */
    public Inquiry marking(UnitId id) {
        return new Inquiry(game, Optional.of(id), recalled, Optional.empty());
    }

    /** The unit's last decision. To hold its fire with nothing to shoot at counts as none. */
    public Inquiry about(UnitId id) {
        Optional<Decision> last = game.lastDecisionOf(id)
                .map(found -> found.isIdle() ? earlierOf(id, found).orElse(found) : found);
        return new Inquiry(game, Optional.of(id), last.or(() -> recalled), Optional.empty());
    }

    /**
     * A click on the board. It asks about the unit there, unless that is the enemy and a move's target. Otherwise it
     * goes through the moves that end there, and where there are none it lets go.
     */
    public Inquiry pointingAt(Square square) {
        List<Option> ending = optionsEndingAt(square);
        Optional<UnitId> other = board().pieceAt(square).map(Piece::id).filter(id -> !unit.equals(Optional.of(id)));
        if (other.isPresent()
                && (ending.isEmpty()
                        || other.get().side() == decision().orElseThrow().side())) {
            return about(other.get());
        }
        if (ending.isEmpty()) {
            return of(game);
        }
        return selecting(ending.get((selected.map(ending::indexOf).orElse(-1) + 1) % ending.size()));
    }

    /** The orders that the unit in question was given before these. */
    public Optional<Inquiry> earlier() {
        return subject().flatMap(id -> earlierOf(id, decision().orElseThrow()).map(found -> recalling(id, found)));
    }

    /** Its next orders, if it has been given them by now. */
    public Optional<Inquiry> later() {
        return subject().flatMap(id -> ordersOf(id)
                .filter(each -> decision().orElseThrow().begins().isBefore(each.begins()))
                .findFirst()
                .map(found -> recalling(id, found)));
    }

    private Optional<UnitId> subject() {
        return decision().flatMap(shown -> unit.or(shown::unit));
    }

    private Inquiry recalling(UnitId id, Decision decision) {
        return new Inquiry(game, Optional.of(id), Optional.of(decision), Optional.empty());
    }

    private Optional<Decision> earlierOf(UnitId id, Decision than) {
        return ordersOf(id)
                .takeWhile(each -> each.begins().isBefore(than.begins()))
                .reduce((earlier, later) -> later);
    }

    private Stream<Decision> ordersOf(UnitId id) {
        return game.decisions().stream()
                .takeWhile(each -> !game.now().isBefore(each.begins()))
                .filter(each -> each.unit().equals(Optional.of(id)));
    }
}
