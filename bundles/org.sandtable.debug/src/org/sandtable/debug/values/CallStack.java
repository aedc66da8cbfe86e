package org.sandtable.debug.values;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Position;
import org.sandtable.compiler.link.Home;
import org.sandtable.compiler.run.Memory;
import org.sandtable.debug.code.Probes;
import org.sandtable.debug.code.Routine;
import org.sandtable.debug.code.Spot;
import org.sandtable.debug.code.Trail;
import org.sandtable.debug.code.Unwinder;
import org.sandtable.model.Side;
import org.sandtable.orders.types.Type;

/**
 * Makes frames of the calls under way.
 *
 * @param here the mark that the computer is at, if any
 */
public record CallStack(Symbols symbols, Memory memory, Trail trail, Optional<Spot> here) {
    /** @param activations the innermost first, as the result is */
    public List<StackFrame> frames(List<Unwinder.Activation> activations) {
        var frames = new ArrayDeque<StackFrame>();
        Optional<Side> seat = Optional.empty();
        for (int depth = activations.size() - 1; depth >= 0; depth--) {
            Unwinder.Activation activation = activations.get(depth);
            // A function that touches no variables is linked once, and works for whoever calls it.
            seat = activation.routine().seat().isPresent()
                    ? activation.routine().seat()
                    : seat;
            push(activation, depth == 0 ? here : Optional.empty(), seat, frames);
        }
        return List.copyOf(frames);
    }

    private void push(
            Unwinder.Activation activation, Optional<Spot> mark, Optional<Side> seat, Deque<StackFrame> frames) {
        Routine routine = activation.routine();
        Optional<Spot> passed = routine.lines().stream()
                .filter(line -> line.address() <= activation.address())
                .reduce((earlier, later) -> later);
        Optional<Spot> line = mark.filter(spot -> spot.kind() == Mark.Kind.LINE)
                .or(() -> passed)
                .or(() -> routine.lines().stream().findFirst());
        Optional<Spot> statement = passed.flatMap(begun -> trail.statementOf(routine));
        Optional<Position> exact = mark.map(Spot::position);
        boolean inlined = statement.isPresent()
                && exact.filter(place ->
                                !place.file().equals(statement.get().position().file()))
                        .isPresent();
        if (statement.isPresent()) {
            Optional<Position> start = statement.map(Spot::position);
            var scope = new Scope(
                    symbols,
                    memory,
                    seat,
                    localsAt(statement.get(), mark.map(Spot::address).equals(statement.map(Spot::address))));
            frames.push(new StackFrame(
                    routine.name(), activation.address(), inlined ? start : exact.or(() -> start), start, scope));
        }
        if (statement.isEmpty() || inlined) {
            Optional<Position> start = line.map(Spot::position);
            var scope = new Scope(symbols, memory, seat, Map.of());
            frames.push(new StackFrame(routine.name(), activation.address(), exact.or(() -> start), start, scope));
        }
    }

    /** @param atHome whether the computer is at this statement's address, where each local is sure to be in its home */
    private Map<String, Datum> localsAt(Spot statement, boolean atHome) {
        Routine routine = statement.routine();
        var probes = new Probes(memory, symbols.addresses(), local -> () -> trail.valueOf(routine, local));
        var locals = new LinkedHashMap<String, Datum>();
        for (Mark.Operand variable : statement.mark().values()) {
            Type type = variable.type();
            Expr tree = variable.value();
            Datum datum;
            if (type.isAggregate()) {
                datum = Datum.at(memory, type, tree.accept(probes).getAsInt(), true);
            } else if (tree instanceof Expr.Load load) {
                datum = Datum.at(memory, type, load.address().accept(probes).getAsInt(), true);
            } else {
                Optional<Home> home = atHome && tree instanceof Expr.Read read
                        ? Optional.of(routine.code().homes().get(read.local()))
                        : Optional.empty();
                datum = new Datum.Held(
                        type, memory.decode(type, tree.accept(probes).getAsInt()), home);
            }
            locals.put(variable.name(), datum);
        }
        return locals;
    }
}
