package org.sandtable.compiler.link;

import java.util.List;
import java.util.Map;

/**
 * Machine code and globals at their addresses: all that linking a scenario needs, as a plain value that can be stored.
 *
 * @param machine what to call it if the program does not fit
 * @param memory as it is before any scenario
 */
public record Placement(
        String machine,
        MemoryMap.State memory,
        List<Segment> code,
        int start,
        Map<String, Image.Entry> entries,
        DebugTable debugTable) {
    /** The same program and givens always give the same bytes. */
    public Image link(Givens givens) throws LinkException {
        var map = new MemoryMap(memory);
        var data = new DataLinker(map);
        debugTable.globals().forEach(data::placeAt);
        data.write(givens);
        map.checkFits(machine);
        return new Image(data.segments(code), map.cleared(), start, entries, map, debugTable);
    }
}
