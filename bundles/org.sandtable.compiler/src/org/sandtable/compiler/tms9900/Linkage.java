package org.sandtable.compiler.tms9900;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.sandtable.compiler.ir.Width;

/**
 * All that a caller needs to know of a function. Each function has its own convention, as all its callers are known.
 *
 * @param clobbered the slots that it, or anything that it calls, may change; its parameters are among them
 * @param testsResult whether it returns with the result compared with zero
 */
record Linkage(
        int workspace, List<Parameter> parameters, Optional<Result> result, Set<Slot> clobbered, boolean testsResult) {
    record Parameter(Location location, Width width) {
        Slot slot() {
            return location.slot();
        }
    }

    /** @param width {@code BYTE} if the slot's high byte is sure to be zero */
    record Result(Slot slot, Width width) {}
}
