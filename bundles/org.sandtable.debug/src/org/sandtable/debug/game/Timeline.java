package org.sandtable.debug.game;

import java.util.List;
import java.util.stream.IntStream;
import org.sandtable.debug.history.Moment;

/** A game's events from its first turn on, by their places in order. */
public final class Timeline {
    public static final Timeline EMPTY = new Timeline(List.of());

    private final List<GameEvent> events;

    public Timeline(List<GameEvent> all) {
        int setUp = (int) all.stream().takeWhile(event -> event.turn() == 0).count();
        events = all.subList(setUp, all.size());
    }

    public List<GameEvent> events() {
        return events;
    }

    /** Of the last event up to a moment, or -1 before the first. */
    public int placeAt(Moment moment) {
        return moment.justAfter().countBefore(events, GameEvent::moment) - 1;
    }

    /** Where the next turn begins, or else the last place. */
    public int turnAfter(int place) {
        return IntStream.range(place + 1, events.size())
                .filter(this::beginsTurn)
                .findFirst()
                .orElse(events.size() - 1);
    }

    /** Where a turn last began before this place, or else the first place. */
    public int turnBefore(int place) {
        return IntStream.iterate(place - 1, each -> each >= 0, each -> each - 1)
                .filter(this::beginsTurn)
                .findFirst()
                .orElse(0);
    }

    private boolean beginsTurn(int place) {
        return events.get(place).kind() == GameEvent.Kind.TURN;
    }
}
