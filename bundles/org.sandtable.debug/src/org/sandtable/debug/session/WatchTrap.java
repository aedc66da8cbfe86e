package org.sandtable.debug.session;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Position;
import org.sandtable.debug.code.Spot;
import org.sandtable.debug.history.Moment;
import org.sandtable.debug.values.Datum;
import org.sandtable.debug.values.Difference;
import org.sandtable.debug.values.ExpressionException;
import org.sandtable.debug.values.Formula;
import org.sandtable.debug.values.Notation;
import org.sandtable.debug.values.Scope;
import org.sandtable.model.Side;

/** Looks out for a watchpoint, by working its expression out at every statement, for each seat that has it. */
final class WatchTrap implements Lookout {
    private final Tracer tracer;
    private final Breakpoint.Watch watch;
    private final BitSet statements;
    private final Optional<Spot> anchor;
    private final Map<Optional<Side>, Datum> seen = new HashMap<>();
    private final List<Scope> seats = new ArrayList<>();
    private Optional<Formula> formula = Optional.empty();
    private Optional<Cause> complaint = Optional.empty();
    private Optional<Position> previous;

    WatchTrap(Tracer tracer, Breakpoint.Watch watch) {
        this.tracer = tracer;
        this.watch = watch;
        statements = tracer.map.addressesOf(Spot::isStop);
        anchor = tracer.map.startsOf(watch.file(), watch.line()).stream().findFirst();
        Stream.of(Optional.of(Side.RED), Optional.of(Side.BLUE), Optional.<Side>empty())
                .forEach(seat -> seats.add(new Scope(tracer.symbols, tracer.memory, seat, Map.of())));
        try {
            Position place = anchor.map(Spot::position).orElse(new Position(watch.file(), 0, 0));
            formula = Optional.of(tracer.symbols.formula(place, watch.expression()));
        } catch (ExpressionException e) {
            complaint = Optional.of(new Cause.BadBreakpoint(watch, e.getMessage()));
        }
        previous = tracer.here().map(Spot::position);
        if (tracer.isLoaded()) {
            look(tracer.here());
        }
    }

    @Override
    public void addAddresses(long frame, BitSet addresses) {
        addresses.or(statements);
    }

    @Override
    public Optional<Cause> check(Moment moment, Optional<Spot> spot) {
        if (spot.filter(Spot::isStop).isEmpty()) {
            return Optional.empty();
        }
        // A faulty expression is reported where its file runs, and otherwise does no harm.
        Optional<Cause> cause = complaint
                .filter(any -> spot.get().position().file().equals(watch.file()))
                .or(() -> look(spot));
        previous = spot.map(Spot::position);
        return cause;
    }

    private Optional<Cause> look(Optional<Spot> spot) {
        Optional<Cause> first = Optional.empty();
        for (Scope scope : scopesAt(spot)) {
            Optional<Cause> change = compare(scope);
            first = first.or(() -> change);
        }
        return first;
    }

    /** A local can be read only at the statements of its own function. */
    private List<Scope> scopesAt(Optional<Spot> spot) {
        if (formula.isEmpty() || !formula.get().readsLocals()) {
            return formula.isEmpty() ? List.of() : seats;
        }
        boolean inFunction = Steps.isOfKind(spot, Mark.Kind.STATEMENT)
                && spot.get()
                        .routine()
                        .name()
                        .equals(anchor.orElseThrow().routine().name());
        return inFunction ? List.of(tracer.liveFrames().get(0).scope()) : List.of();
    }

    private Optional<Cause> compare(Scope scope) {
        try {
            Datum read = formula.orElseThrow().evaluate(scope);
            Datum after = Datum.of(read.type(), read.value());
            Notation notation = tracer.symbols.notation();
            return Optional.ofNullable(seen.put(scope.seat(), after))
                    .flatMap(before -> Difference.between(before, after))
                    .map(change -> new Cause.Changed(
                            watch,
                            change.part(),
                            notation.text(change.before()),
                            notation.text(change.after()),
                            previous));
        } catch (ExpressionException outOfScope) {
            seen.remove(scope.seat());
            return Optional.empty();
        }
    }
}
