package org.sandtable.compiler.tms9900;

import static org.sandtable.compiler.ir.Width.BYTE;

import java.util.LinkedHashMap;
import java.util.Map;
import org.sandtable.compiler.ir.Local;

/**
 * Where a function keeps everything.
 *
 * @param link where the return address is kept
 */
record Allocation(int workspace, Map<Local, Location> homes, Slot link) {
    /** The same, with a byte that was a whole word now in the high half of its slot. */
    Allocation withHighByte(Local local) {
        var changed = new LinkedHashMap<>(homes);
        changed.put(local, new Location(homes.get(local).slot(), BYTE));
        return new Allocation(workspace, changed, link);
    }
}
