package org.sandtable.debug.values;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sandtable.compiler.run.Memory;
import org.sandtable.debug.code.Seats;
import org.sandtable.model.Side;

/**
 * What the names in an expression stand for at one moment.
 *
 * @param seat whose copy of the modules' variables is meant; empty for the rules'
 * @param locals by name, in the order of their declarations
 */
public record Scope(Symbols symbols, Memory memory, Optional<Side> seat, Map<String, Datum> locals) {
    Datum local(String name) throws ExpressionException {
        return Optional.ofNullable(locals.get(name))
                .orElseThrow(() -> new ExpressionException(
                        "'" + name + "' cannot be read here; only an opponent's functions keep their variables"));
    }

    /** @param linked the names by which it may have been linked, the likeliest first */
    Datum global(String name, List<String> linked, boolean personal) throws ExpressionException {
        for (String each : linked) {
            Optional<Datum> found = symbols.global(personal ? Seats.prefix(seat) + each : each, memory);
            if (found.isPresent()) {
                return found.get();
            }
        }
        throw new ExpressionException("'" + name + "' is not in the program, as nothing here uses it");
    }
}
