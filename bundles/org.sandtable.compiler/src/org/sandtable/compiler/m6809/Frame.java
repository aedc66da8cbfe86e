package org.sandtable.compiler.m6809;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sandtable.compiler.codegen.Colouring;
import org.sandtable.compiler.codegen.Interference;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Width;
import org.sandtable.compiler.link.Home;

/**
 * Where a function's locals ended up.
 *
 * @param cells the offset of each local that needs memory
 * @param registers the locals that need none
 */
record Frame(Map<Local, Integer> cells, Map<Local, Register> registers) {
    static final Frame EMPTY = new Frame(Map.of(), Map.of());

    /** Locals share a cell where they can. The most used come first, and so are the likeliest to be in the page. */
    static Frame shared(Interference graph, Set<Local> inMemory, Map<Local, Register> registers) {
        var colouring = new Colouring<Integer>(graph);
        var offsets = new EnumMap<Width, List<Integer>>(Width.class);
        int size = 0;
        for (Local local : graph.byWeight()) {
            List<Integer> offered = offsets.computeIfAbsent(local.width(), width -> new ArrayList<>());
            if (inMemory.contains(local) && colouring.choose(local, offered).isEmpty()) {
                offered.add(size);
                colouring.choose(local, offered);
                size += local.width().size();
            }
        }
        return new Frame(colouring.colours(), registers);
    }

    /** A cell for each, in order. */
    static Frame of(List<Local> locals) {
        var cells = new LinkedHashMap<Local, Integer>();
        int size = 0;
        for (Local local : locals) {
            cells.put(local, size);
            size += local.width().size();
        }
        return new Frame(cells, Map.of());
    }

    int size() {
        return cells.entrySet().stream()
                .mapToInt(cell -> cell.getValue() + cell.getKey().width().size())
                .max()
                .orElse(0);
    }

    Map<Local, Home> homes(int address) {
        var homes = new LinkedHashMap<Local, Home>();
        cells.forEach((local, offset) -> homes.put(local, new Home.Cell(address + offset, local.width())));
        registers.forEach((local, register) -> homes.put(local, new Home.Register(register.name())));
        return homes;
    }
}
