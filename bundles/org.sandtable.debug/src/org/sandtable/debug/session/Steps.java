package org.sandtable.debug.session;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.run.Memory;
import org.sandtable.debug.code.Routine;
import org.sandtable.debug.code.Spot;
import org.sandtable.debug.code.Unwinder;
import org.sandtable.debug.game.Cue;
import org.sandtable.debug.game.Decision;
import org.sandtable.debug.game.GameEvent;
import org.sandtable.debug.game.Journal;
import org.sandtable.debug.history.Moment;

/** Where a step from here may end. The same points count in both directions. */
final class Steps {
    private Steps() {}

    static Lookout of(Step step, Tracer tracer) {
        long cycles = tracer.now().cycles();
        var addresses = new BitSet();
        addresses.set(0, step == Step.INSTRUCTION ? Memory.SIZE : 0);
        Lookout.Test test =
                switch (step) {
                    case INSTRUCTION -> (moment, spot) -> moment.mark() == 0 && moment.cycles() != cycles;
                    case DECISION ->
                        (moment, spot) -> isOfKind(spot, Mark.Kind.CUE)
                                && tracer.journal.decisionAt(moment).isPresent();
                    case TURN ->
                        (moment, spot) -> isOfKind(spot, Mark.Kind.EVENT)
                                && tracer.journal
                                        .eventAt(moment)
                                        .filter(Steps::beginsTurn)
                                        .isPresent();
                    case INTO, OVER, OUT -> {
                        Predicate<Spot> wanted = statements(step, tracer);
                        addresses.or(tracer.map.addressesOf(wanted));
                        yield (moment, spot) -> spot.filter(wanted).isPresent();
                    }
                };
        return Lookout.at(addresses, test, Cause.Plain.STEPPED);
    }

    /** Nothing is recursive, so a statement's function tells how deep it is. */
    private static Predicate<Spot> statements(Step step, Tracer tracer) {
        List<Routine> stack =
                tracer.activations().stream().map(Unwinder.Activation::routine).toList();
        if (step == Step.INTO || stack.isEmpty()) {
            return Spot::isStop;
        }
        boolean inlined = tracer.liveFrames().size() > stack.size();
        Set<Routine> wanted =
                Set.copyOf(stack.subList(step == Step.OUT && !inlined && stack.size() > 1 ? 1 : 0, stack.size()));
        return spot -> spot.isOwnStop() && wanted.contains(spot.routine());
    }

    /** Where a step back ends, for those that the journal knows without a search. */
    static Optional<Moment> earlier(Step step, Tracer tracer) {
        Stream<Moment> points = step == Step.DECISION
                ? tracer.journal.decisions().stream().flatMap(decision -> decision.ends().stream())
                : tracer.journal.events().stream().filter(Steps::beginsTurn).map(GameEvent::moment);
        return points.filter(moment -> moment.isBefore(tracer.now())).max(Comparator.naturalOrder());
    }

    /**
     * In a turn that is played again: the decision that takes the place of an old one, or the first if there was none.
     * If it never comes, the start of the other side's turn.
     */
    static Lookout toSameDecision(Cue turn, Optional<Decision> old, Tracer tracer) {
        Journal journal = tracer.journal;
        Predicate<Decision> same = made -> old.isEmpty() || tracer.rules.isSameQuestion(made, old.get());
        return Lookout.at(
                new BitSet(),
                (moment, spot) -> isOfKind(spot, Mark.Kind.CUE)
                                && journal.decisionAt(moment).filter(same).isPresent()
                        || isOfKind(spot, Mark.Kind.EVENT)
                                && journal.eventAt(moment)
                                        .filter(event ->
                                                event.side() != turn.side() || event.kind() == GameEvent.Kind.END)
                                        .isPresent(),
                Cause.Plain.PLAYED_AGAIN);
    }

    private static boolean beginsTurn(GameEvent event) {
        return event.kind() == GameEvent.Kind.TURN;
    }

    static boolean isOfKind(Optional<Spot> spot, Mark.Kind kind) {
        return spot.isPresent() && spot.get().kind() == kind;
    }
}
