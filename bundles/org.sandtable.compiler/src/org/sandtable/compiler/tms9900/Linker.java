package org.sandtable.compiler.tms9900;

import static org.sandtable.compiler.ir.Width.WORD;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.sandtable.compiler.assembly.Item;
import org.sandtable.compiler.assembly.Layout;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Program;
import org.sandtable.compiler.link.DataLinker;
import org.sandtable.compiler.link.DebugTable;
import org.sandtable.compiler.link.Frames;
import org.sandtable.compiler.link.Home;
import org.sandtable.compiler.link.Image;
import org.sandtable.compiler.link.LinkException;
import org.sandtable.compiler.link.MemoryMap;
import org.sandtable.compiler.link.MemoryMap.Use;
import org.sandtable.compiler.link.ObjectCode;
import org.sandtable.compiler.link.Placement;
import org.sandtable.compiler.link.Region;
import org.sandtable.compiler.link.Segment;
import org.sandtable.compiler.tms9900.Operand.Pooled;

/** Places and assembles the code once. Linking a scenario then only adds data. */
final class Linker implements ObjectCode {
    private static final String MACHINE = "TI-99/4A";
    private static final String POOL = "constants";

    /** Memory as it is before any scenario. */
    private record Plan(MemoryMap map, DataLinker data, Map<String, Integer> symbols) {}

    private final Program program;
    private final List<Region> memory;
    private final List<Unit> units;
    private final int overflowSize;
    private final List<Item> pool = new ArrayList<>();
    private final Map<String, Integer> sizes = new LinkedHashMap<>();
    private final Map<String, Layout> layouts = new LinkedHashMap<>();
    private final Placement placement;

    /** @param slots how many the code uses */
    Linker(Program program, List<Region> memory, List<Unit> units, int slots) throws LinkException {
        this.program = program;
        this.memory = List.copyOf(memory);
        this.units = units;
        overflowSize = Slot.overflowSize(slots);
        fillPool();
        // No size depends on an address outside its unit, so any addresses will do to measure by.
        sizes.put(POOL, 0);
        units.forEach(unit -> sizes.put(unit.name(), 0));
        assemble(plan());
        layouts.forEach((name, layout) -> sizes.put(name, layout.size()));
        placement = placement(plan());
    }

    @Override
    public Placement placement() {
        return placement;
    }

    private Placement placement(Plan plan) throws LinkException {
        DebugTable debugTable = describe(assemble(plan), plan.data());
        var entries = new LinkedHashMap<String, Image.Entry>();
        for (String name : program.entryPoints()) {
            int start = plan.symbols().get(Entries.nameOf(name));
            int end = start + sizes.get(Entries.nameOf(name)) - 2;
            entries.put(name, new Image.Entry(start, end, plan.symbols().get(Entries.CELLS)));
        }
        List<Segment> code = layouts.values().stream().map(Layout::segment).toList();
        return new Placement(MACHINE, plan.map().state(), code, plan.symbols().get(Entries.START), entries, debugTable);
    }

    @Override
    public String listing() {
        return layouts.entrySet().stream()
                .map(entry -> "* %s, %d bytes\n%s"
                        .formatted(
                                entry.getKey(),
                                entry.getValue().size(),
                                entry.getValue().listing()))
                .collect(Collectors.joining("\n"));
    }

    /** Words come first, which keeps them even. */
    private void fillPool() {
        units.stream()
                .flatMap(Unit::operands)
                .filter(Pooled.class::isInstance)
                .map(Pooled.class::cast)
                .distinct()
                .sorted(Comparator.comparing(Pooled::width).reversed())
                .forEach(constant -> {
                    int size = constant.width().size();
                    pool.add(new Item.Label(constant.label()));
                    pool.add(new Item.Data(size == 1 ? "BYTE" : "DATA", size, List.of(constant.value())));
                });
    }

    /** The same sizes always give the same addresses. */
    private Plan plan() {
        var map = new MemoryMap(memory);
        var data = new DataLinker(map);
        var symbols = new HashMap<String, Integer>();
        int parameters = program.entryPoints().stream()
                .mapToInt(name -> program.callable(name).parameters().size())
                .reduce(1, Math::max);
        symbols.put(Entries.CELLS, map.place(Entries.CELLS, Use.VARIABLES, 2 * parameters, 2));
        symbols.put(Slot.OVERFLOW, map.place("local variables", Use.VARIABLES, overflowSize, 2));
        Frames.placeGlobals(program, map, data);
        data.place(program.globals());
        sizes.forEach((name, size) -> symbols.put(name, map.place(name, Use.CODE, size, 2)));
        data.addresses().forEach((global, address) -> symbols.put(global.name(), address));
        symbols.putAll(Entries.symbols(memory, map.cleared()));
        return new Plan(map, data, symbols);
    }

    /** Gives every symbol, the pool's too. */
    private Map<String, Integer> assemble(Plan plan) throws LinkException {
        Map<String, Integer> symbols = plan.symbols();
        layouts.put(POOL, new Layout(pool, symbols.get(POOL), symbols));
        symbols.putAll(layouts.get(POOL).labels());
        for (Unit unit : units) {
            layouts.put(unit.name(), new Layout(unit.items(), symbols.get(unit.name()), symbols));
        }
        return symbols;
    }

    private DebugTable describe(Map<String, Integer> symbols, DataLinker data) {
        var codes = new ArrayList<DebugTable.Code>();
        var sites = new ArrayList<DebugTable.Site>();
        for (Unit unit : units) {
            var homes = new LinkedHashMap<Local, Home>();
            unit.homes().forEach((local, location) -> homes.put(local, location.home(local.width(), symbols)));
            int start = symbols.get(unit.name());
            Home returnAddress = new Location(unit.returnAddress(), WORD).home(WORD, symbols);
            var described = new DebugTable.Code(
                    unit.name(), new Region(start, start + sizes.get(unit.name())), homes, Optional.of(returnAddress));
            codes.add(described);
            sites.addAll(layouts.get(unit.name()).sites(described));
        }
        return new DebugTable(List.copyOf(codes), List.copyOf(sites), data.addresses());
    }
}
