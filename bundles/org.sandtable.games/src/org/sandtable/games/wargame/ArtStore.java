package org.sandtable.games.wargame;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sandtable.compiler.link.Region;
import org.sandtable.compiler.link.Segment;

/** Finds room for pictures and texts outside the program's memory. Offsets count from the start of the first block. */
final class ArtStore {
    private final List<ByteBuffer> shelves = new ArrayList<>();
    private final List<Region> room;
    private final Map<ByteBuffer, Integer> offsets = new HashMap<>();

    /** No region crosses from one block to the next. */
    ArtStore(List<Region> room) {
        this.room = room;
        room.forEach(region -> shelves.add(ByteBuffer.allocate(region.size())));
    }

    /** Returns the piece's offset. Equal pieces are stored once. The limits of a scenario make sure that all fit. */
    int add(byte[] piece) {
        return offsets.computeIfAbsent(ByteBuffer.wrap(piece), key -> shelve(piece));
    }

    /** Stores a text after a byte that gives its length. */
    int add(String text) {
        return add(((char) text.length() + text).getBytes(StandardCharsets.US_ASCII));
    }

    List<Segment> segments() {
        var segments = new ArrayList<Segment>();
        for (int i = 0; i < room.size(); i++) {
            var bytes = new byte[shelves.get(i).position()];
            shelves.get(i).get(0, bytes);
            segments.add(new Segment(room.get(i).start(), bytes));
        }
        return segments;
    }

    private int shelve(byte[] piece) {
        for (int i = 0; i < room.size(); i++) {
            ByteBuffer shelf = shelves.get(i);
            if (shelf.remaining() >= piece.length) {
                int offset = room.get(i).start() + shelf.position();
                shelf.put(piece);
                return offset;
            }
        }
        throw new IllegalStateException("The art does not fit the machine");
    }
}
