package org.sandtable.compiler.link;

import java.util.List;
import java.util.Map;

/**
 * A program linked for a machine.
 *
 * @param start where a loader jumps: the code there clears the variables and runs the first entry point
 * @param cleared what that code clears
 */
public record Image(
        List<Segment> segments,
        List<Region> cleared,
        int start,
        Map<String, Entry> entries,
        MemoryMap memoryMap,
        DebugTable debugTable) {
    /**
     * How a host calls an entry point: it puts the arguments into consecutive words at {@code cells}, and runs from
     * {@code start}, which needs no other register set, to {@code end}. The first of the words then holds the result.
     */
    public record Entry(int start, int end, int cells) {}
}
