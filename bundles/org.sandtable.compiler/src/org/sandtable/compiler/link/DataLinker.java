package org.sandtable.compiler.link;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sandtable.compiler.ir.Global;
import org.sandtable.compiler.link.MemoryMap.Use;
import org.sandtable.orders.types.ArrayType;
import org.sandtable.orders.types.Type;
import org.sandtable.orders.types.Value;

/**
 * Puts a program's globals into memory, in two steps. {@link #place} needs no scenario, so addresses in code do not
 * depend on one; {@link #write} then adds what varies in size, the strings and open arrays, behind pointers.
 */
public final class DataLinker {
    private final MemoryMap map;
    private final Map<Global, Integer> addresses = new LinkedHashMap<>();
    private final Map<String, Integer> texts = new HashMap<>();
    private final List<Segment> pieces = new ArrayList<>();

    public DataLinker(MemoryMap map) {
        this.map = map;
    }

    /** Gives an address to each global that has none yet. */
    public void place(Collection<Global> globals) {
        for (Global global : globals) {
            Type type = global.type();
            Use use = needsLoading(global) ? Use.DATA : Use.VARIABLES;
            addresses.computeIfAbsent(global, key -> map.place(global.name(), use, type.size(), type.alignment()));
        }
    }

    /** Records an address that the back end chose itself: in a frame, or in fast memory that it clears itself. */
    public void placeAt(Global global, int address) {
        addresses.put(global, address);
    }

    /** Whether the global must come from the disk, rather than start as zeros. */
    public static boolean needsLoading(Global global) {
        return switch (global.storage()) {
            case CONSTANT, GIVEN -> true;
            case VARIABLE -> !global.initial().isBlank();
            case FRAME -> false;
        };
    }

    public Map<Global, Integer> addresses() {
        return new LinkedHashMap<>(addresses);
    }

    /** Writes the value of every placed global. The memory map is complete after this. */
    public void write(Givens givens) {
        addresses.forEach((global, address) -> {
            if (needsLoading(global)) {
                Value value = global.storage() == Global.Storage.GIVEN ? givens.valueOf(global) : global.initial();
                write(address, global.type(), value, global.name());
            }
        });
    }

    /** The loaded parts of memory: the data that was written, and the back end's code. Check that it fits first. */
    public List<Segment> segments(List<Segment> code) {
        var memory = ByteBuffer.allocate(0x10000);
        pieces.forEach(piece -> memory.put(piece.address(), piece.bytes()));
        code.forEach(piece -> memory.put(piece.address(), piece.bytes()));
        return map.loaded().stream()
                .map(part -> new Segment(part.start(), Arrays.copyOfRange(memory.array(), part.start(), part.end())))
                .toList();
    }

    /** Where a text was put, if the program holds it. */
    public static Optional<Integer> find(String text, MemoryMap map) {
        return map.items().stream()
                .filter(item -> item.name().equals(quoted(text)))
                .map(MemoryMap.Item::address)
                .findFirst();
    }

    private void write(int address, Type type, Value value, String owner) {
        var encoder = new Encoder() {
            @Override
            protected int addressOf(String text) {
                return intern(text);
            }

            @Override
            protected int addressOf(ArrayType array, Value.Parts elements) {
                int start = map.place(owner, Use.DATA, array.size(), array.alignment());
                write(start, array, elements, owner);
                return start;
            }
        };
        pieces.add(new Segment(address, encoder.encode(type, value)));
    }

    private static String quoted(String text) {
        return '"' + text + '"';
    }

    private int intern(String text) {
        return texts.computeIfAbsent(text, key -> {
            byte[] bytes = ((char) text.length() + text).getBytes(StandardCharsets.ISO_8859_1);
            int address = map.place(quoted(text), Use.DATA, bytes.length, 1);
            pieces.add(new Segment(address, bytes));
            return address;
        });
    }
}
