package org.sandtable.debug.session;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.debug.game.Decision;
import org.sandtable.debug.game.GameEvent;
import org.sandtable.debug.game.Journal;
import org.sandtable.debug.history.Moment;

/** The breakpoints, and how often each has been hit. */
final class Traps {
    private Map<Breakpoint, AtomicInteger> hits = new LinkedHashMap<>();

    /** One that was set already keeps its count. */
    void set(Collection<? extends Breakpoint> breakpoints) {
        var kept = new LinkedHashMap<Breakpoint, AtomicInteger>();
        breakpoints.forEach(each -> kept.put(each, hits.getOrDefault(each, new AtomicInteger())));
        hits = kept;
    }

    void forgetHits() {
        hits.values().forEach(count -> count.set(0));
    }

    /**
     * A lookout for all of them from where the computer is now.
     *
     * @param stale files whose lines have moved, so that breakpoints in them would stop in the wrong place
     * @param counting whether hit counts apply
     */
    Lookout arm(Tracer tracer, Set<Path> stale, boolean counting) {
        var lookouts = new ArrayList<Lookout>();
        for (Breakpoint breakpoint : hits.keySet()) {
            if (breakpoint instanceof Breakpoint.Line line) {
                if (!stale.contains(line.file())) {
                    AtomicInteger count = hits.get(line);
                    lookouts.add(new LineTrap(
                            tracer,
                            line,
                            () -> !counting || line.hitCount() == 0 || count.incrementAndGet() == line.hitCount()));
                }
            } else if (breakpoint instanceof Breakpoint.Watch watch) {
                if (watch.line() == 0 || !stale.contains(watch.file())) {
                    lookouts.add(new WatchTrap(tracer, watch));
                }
            } else {
                lookouts.add(inGame(breakpoint, tracer.journal));
            }
        }
        return Lookout.anyOf(lookouts.toArray(Lookout[]::new));
    }

    static Lookout inGame(Breakpoint breakpoint, Journal journal) {
        return Lookout.at(
                new BitSet(),
                (moment, spot) -> (Steps.isOfKind(spot, Mark.Kind.CUE) || Steps.isOfKind(spot, Mark.Kind.EVENT))
                        && isHit(breakpoint, journal, moment),
                new Cause.Hit(breakpoint));
    }

    private static boolean isHit(Breakpoint breakpoint, Journal journal, Moment moment) {
        if (breakpoint instanceof Breakpoint.ComputerTurn) {
            return journal.computerBeginsAt(moment);
        } else if (breakpoint instanceof Breakpoint.UnitDecides decides) {
            return journal.decisionAt(moment).flatMap(Decision::unit).equals(Optional.of(decides.unit()));
        }
        return journal.eventAt(moment)
                .filter(event -> breakpoint instanceof Breakpoint.Turn turn
                        ? event.kind() == GameEvent.Kind.TURN && event.turn() == turn.number()
                        : event.kind() == GameEvent.Kind.FIGHT)
                .isPresent();
    }
}
