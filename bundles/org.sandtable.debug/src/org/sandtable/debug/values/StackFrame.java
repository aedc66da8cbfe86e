package org.sandtable.debug.values;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import org.sandtable.compiler.ir.Position;
import org.sandtable.debug.code.Seats;
import org.sandtable.model.Side;

/** A function that is under way at a suspension. Any thread can read it. */
public final class StackFrame {
    /** The variables that one module has. */
    public record ModuleVariables(String module, List<Variable> variables) {}

    private final String linkedName;
    private final int address;
    private final Optional<Position> position;
    private final Optional<Position> statement;
    private final Scope scope;

    StackFrame(String linkedName, int address, Optional<Position> position, Optional<Position> statement, Scope scope) {
        this.linkedName = linkedName;
        this.address = address;
        this.position = position;
        this.statement = statement;
        this.scope = scope;
    }

    /** Without its module. */
    public String function() {
        return position.flatMap(scope.symbols()::functionAt)
                .orElse(linkedName.substring(linkedName.lastIndexOf('.') + 1));
    }

    /** Whom it works for; empty for the rules and the screens. */
    public Optional<Side> seat() {
        return scope.seat();
    }

    /** A place in the text that the game was built from. Empty in assembly language. */
    public Optional<Position> position() {
        return position;
    }

    /** The next instruction if this is the innermost frame, and otherwise the last byte of its call. */
    public int address() {
        return address;
    }

    /** Parameters and locals, which only an opponent's functions keep. */
    public List<Variable> variables() {
        return scope.locals().entrySet().stream()
                .map(local -> new Variable(local.getKey(), local.getKey(), local.getValue(), this))
                .toList();
    }

    /** The variables of its seat, or of the rules and the screens. */
    public List<ModuleVariables> globals() {
        var byModule = new LinkedHashMap<String, List<Variable>>();
        for (String linked : scope.symbols().variablesOf(seat())) {
            String full = Seats.withoutSeat(linked).replace("'", "");
            int dot = full.lastIndexOf('.');
            String name = full.substring(dot + 1);
            byModule.computeIfAbsent(full.substring(0, Math.max(dot, 0)), module -> new ArrayList<>())
                    .add(new Variable(
                            name,
                            name,
                            scope.symbols().global(linked, scope.memory()).orElseThrow(),
                            this));
        }
        return byModule.entrySet().stream()
                .map(module -> new ModuleVariables(module.getKey(), List.copyOf(module.getValue())))
                .toList();
    }

    /** An Orders expression without calls, as this frame's statement would see it. A square can be {@code [4, 9]}. */
    public Variable evaluate(String expression) throws ExpressionException {
        Position place = statement.orElseThrow(() -> new ExpressionException("There is no Orders source here"));
        return new Variable(
                expression,
                expression,
                scope.symbols().formula(place, expression).evaluate(scope),
                this);
    }

    public Scope scope() {
        return scope;
    }

    Notation notation() {
        return scope.symbols().notation();
    }

    @Override
    public String toString() {
        return function() + position.map(place -> " at " + place.brief()).orElse("");
    }
}
