package org.sandtable.debug.game;

import java.util.Optional;
import org.sandtable.compiler.ir.Position;
import org.sandtable.debug.history.Moment;
import org.sandtable.model.Square;

/**
 * A move or a shot that an opponent weighed. A square that is off the board is empty.
 *
 * @param moment the {@code consider} is passed then, with all its variables as they were just before it
 */
public record Option(
        Moment moment, Optional<Square> from, Optional<Square> to, int score, String reason, Position source) {
    /** Whether the unit would stay where it is, or hold its fire. */
    public boolean stays() {
        return from.equals(to);
    }
}
