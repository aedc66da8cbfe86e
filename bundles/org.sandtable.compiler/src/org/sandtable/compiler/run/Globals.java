package org.sandtable.compiler.run;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.sandtable.compiler.ir.Global;
import org.sandtable.compiler.link.DataLinker;
import org.sandtable.compiler.link.Encoder;
import org.sandtable.compiler.link.MemoryMap;
import org.sandtable.orders.types.ArrayType;
import org.sandtable.orders.types.Value;

/**
 * A running program's globals, by the names that {@link Global} describes. One that the program never uses is left
 * out of it, and is not here.
 */
public final class Globals {
    private final Map<Global, Integer> addresses;
    private final Map<String, Global> byName;
    private final MemoryMap map;
    private final Memory memory;

    public Globals(Map<Global, Integer> addresses, MemoryMap map, Memory memory) {
        this.addresses = addresses;
        byName = addresses.keySet().stream().collect(Collectors.toMap(Global::name, global -> global));
        this.map = map;
        this.memory = memory;
    }

    public Optional<Global> find(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    public List<Global> all() {
        return List.copyOf(addresses.keySet());
    }

    public Memory memory() {
        return memory;
    }

    public int addressOf(Global global) {
        return addresses.get(global);
    }

    public Value read(String name) {
        Global global = named(name);
        return memory.valueAt(global.type(), addresses.get(global));
    }

    /** Strings are fixed, so any in the value must be ones that the program holds. */
    public void write(String name, Value value) {
        var encoder = new Encoder() {
            @Override
            protected int addressOf(String text) {
                return DataLinker.find(text, map)
                        .orElseThrow(() -> new IllegalArgumentException("The program has no string \"" + text + '"'));
            }

            @Override
            protected int addressOf(ArrayType type, Value.Parts elements) {
                throw new IllegalArgumentException(name + " is fixed when the program is linked");
            }
        };
        writeBytes(name, encoder.encode(named(name).type(), value));
    }

    /** The same on every back end, unless the global holds a string, which is an address. */
    public byte[] readBytes(String name) {
        Global global = named(name);
        int address = addresses.get(global);
        byte[] bytes = new byte[global.type().size()];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = (byte) memory.peek(address + i);
        }
        return bytes;
    }

    public void writeBytes(String name, byte[] bytes) {
        Global global = named(name);
        if (bytes.length != global.type().size()) {
            throw new IllegalArgumentException(name + " is not " + bytes.length + " bytes long");
        }
        memory.write(addresses.get(global), bytes);
    }

    private Global named(String name) {
        return find(name).orElseThrow(() -> new IllegalArgumentException("The program has no global " + name));
    }
}
