package org.sandtable.games.wargame;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sandtable.machine.coco.Coco3;

/** Finds room for pictures and texts outside the program's memory. Offsets count from the start of the first block. */
final class ArtStore {
    private final byte[] memory = new byte[Loader.ART_ROOM];
    private final List<ByteBuffer> shelves = new ArrayList<>();
    private final Map<ByteBuffer, Integer> offsets = new HashMap<>();
    private int end;

    /** A shelf is a block, as no piece may cross from one to the next. */
    ArtStore() {
        for (int start = 0; start < memory.length; start += Coco3.BLOCK_SIZE) {
            shelves.add(ByteBuffer.wrap(memory, start, Math.min(Coco3.BLOCK_SIZE, memory.length - start)));
        }
    }

    /** Returns the piece's offset. Equal pieces are stored once. The limits of a scenario make sure that all fit. */
    int add(byte[] piece) {
        return offsets.computeIfAbsent(ByteBuffer.wrap(piece), key -> shelve(piece));
    }

    /** Stores a text after a byte that gives its length. */
    int add(String text) {
        return add(((char) text.length() + text).getBytes(StandardCharsets.US_ASCII));
    }

    /** From the start of the first block to the end of the last piece. */
    byte[] bytes() {
        return Arrays.copyOf(memory, end);
    }

    private int shelve(byte[] piece) {
        for (ByteBuffer shelf : shelves) {
            if (shelf.remaining() >= piece.length) {
                int offset = shelf.position();
                end = Math.max(end, shelf.put(piece).position());
                return offset;
            }
        }
        throw new IllegalStateException("The art does not fit the machine");
    }
}
