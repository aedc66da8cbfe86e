package org.sandtable.debug.game;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.sandtable.debug.history.Moment;
import org.sandtable.debug.history.Span;
import org.sandtable.model.Side;

/**
 * The game at one moment. It never changes, and any thread can read it. After a step back, its lists run on into the
 * future that is still known.
 *
 * @param seed empty until the game has taken one, and in a game loaded from its disk
 * @param beliefs for each unit, all that its enemy said of it on the last occasion that it said anything
 */
public record GameView(
        Moment now,
        OptionalLong seed,
        int turn,
        Side side,
        Board board,
        List<Decision> decisions,
        Map<UnitId, List<Belief>> beliefs,
        List<GameEvent> events) {
    /** Any game, as the computer is switched on. */
    public static final GameView NOT_BEGUN = new GameView(
            Moment.POWER_ON, OptionalLong.empty(), 0, Side.RED, Board.EMPTY, List.of(), Map.of(), List.of());

    /** The one being made, or else the last that was. */
    public Optional<Decision> decision() {
        return latest(decision -> true);
    }

    /** The one that is given at this very moment. */
    public Optional<Decision> decisionJustMade() {
        return decision().filter(last -> last.ends().equals(Optional.of(now)));
    }

    public Optional<Decision> lastDecisionOf(UnitId unit) {
        return latest(decision -> decision.concerns(unit));
    }

    Optional<Decision> decisionBegunAt(Moment moment) {
        return decisions.subList(moment.countBefore(decisions, Decision::begins), decisions.size()).stream()
                .findFirst()
                .filter(decision -> decision.begins().equals(moment));
    }

    /** The event that happens at this very moment. */
    public Optional<GameEvent> event() {
        return events.subList(now.countBefore(events, GameEvent::moment), events.size()).stream()
                .findFirst()
                .filter(event -> event.moment().equals(now));
    }

    /** From the start of the computer's latest turn to its last answer so far, or to now while it still thinks. */
    public Optional<Span> lastComputerTurn() {
        return decision().map(last -> {
            Moment end = last.ends().filter(moment -> moment.isBefore(now)).orElse(now);
            Moment start = events.stream()
                    .filter(event -> event.kind() == GameEvent.Kind.TURN || event.kind() == GameEvent.Kind.SECOND_SIDE)
                    .map(GameEvent::moment)
                    .filter(moment -> moment.isBefore(last.begins()))
                    .reduce((earlier, later) -> later)
                    .orElse(decisions.get(0).begins());
            return new Span(start, end);
        });
    }

    private Optional<Decision> latest(Predicate<Decision> wanted) {
        int begun = now.justAfter().countBefore(decisions, Decision::begins);
        return IntStream.range(0, begun)
                .mapToObj(i -> decisions.get(begun - 1 - i))
                .filter(wanted)
                .findFirst();
    }
}
