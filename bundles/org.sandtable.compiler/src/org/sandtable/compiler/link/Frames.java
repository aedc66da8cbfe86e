package org.sandtable.compiler.link;

import java.util.HashMap;
import java.util.Map;
import java.util.function.ToIntFunction;
import org.sandtable.compiler.ir.Callable;
import org.sandtable.compiler.ir.Global;
import org.sandtable.compiler.ir.Program;

/** Static frames. Two functions share memory unless one can be running inside the other. */
public final class Frames {
    private final Map<String, Integer> starts = new HashMap<>();
    private final Map<String, Integer> ends = new HashMap<>();

    /** Each frame lies just above those of all that its function calls, so the innermost code has the lowest. */
    public Frames(Program program, ToIntFunction<Callable> bytesNeeded) {
        for (Callable callable : program.callables()) {
            int start = callable.callees().stream().mapToInt(ends::get).max().orElse(0);
            starts.put(callable.name(), start);
            ends.put(callable.name(), start + even(bytesNeeded.applyAsInt(callable)));
        }
    }

    /** Gives every function's {@link Function#frame} globals their addresses. */
    public static void placeGlobals(Program program, MemoryMap map, DataLinker data) {
        var frames = new Frames(program, callable -> program.frameOf(callable).stream()
                .mapToInt(global -> even(global.type().size()))
                .sum());
        int base = map.place("local arrays and records", MemoryMap.Use.VARIABLES, frames.size(), 2);
        for (Callable callable : program.callables()) {
            int address = base + frames.offsetOf(callable);
            for (Global global : program.frameOf(callable)) {
                data.placeAt(global, address);
                address += even(global.type().size());
            }
        }
    }

    /** Always even. */
    public int offsetOf(Callable callable) {
        return starts.get(callable.name());
    }

    public int size() {
        return ends.values().stream().mapToInt(end -> end).max().orElse(0);
    }

    private static int even(int size) {
        return size + size % 2;
    }
}
