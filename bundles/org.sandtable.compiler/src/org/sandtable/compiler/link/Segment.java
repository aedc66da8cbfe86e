package org.sandtable.compiler.link;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Bytes that belong at an address. */
public record Segment(int address, byte[] bytes) {
    public Region region() {
        return new Region(address, address + bytes.length);
    }

    /** The parts between some ascending addresses. None is empty, and an address outside the segment cuts nothing. */
    public List<Segment> cutAt(int... addresses) {
        var parts = new ArrayList<Segment>();
        int from = 0;
        for (int i = 0; i <= addresses.length; i++) {
            int to = i < addresses.length ? Math.min(addresses[i] - address, bytes.length) : bytes.length;
            if (from < to) {
                parts.add(new Segment(address + from, Arrays.copyOfRange(bytes, from, to)));
                from = to;
            }
        }
        return parts;
    }
}
