package org.sandtable.compiler.m6809;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.sandtable.compiler.assembly.Item;
import org.sandtable.compiler.assembly.Layout;
import org.sandtable.compiler.ir.Program;
import org.sandtable.compiler.ir.Width;
import org.sandtable.compiler.link.DataLinker;
import org.sandtable.compiler.link.DebugTable;
import org.sandtable.compiler.link.Frames;
import org.sandtable.compiler.link.Image;
import org.sandtable.compiler.link.LinkException;
import org.sandtable.compiler.link.MemoryMap;
import org.sandtable.compiler.link.ObjectCode;
import org.sandtable.compiler.link.Placement;
import org.sandtable.compiler.link.Region;
import org.sandtable.compiler.link.Segment;

/** Gives code and globals their addresses, once. Linking a scenario then only adds its data. */
final class Linker implements ObjectCode {
    private static final String STARTUP = "(start)";

    /** An NMI, which the disk controller raises, pushes every register. */
    private static final int NMI_FRAME = 12;

    private final Program program;
    private final List<Region> memory;
    private final Map<String, Piece> pieces = new LinkedHashMap<>();
    private final DirectPage page;
    private final Map<String, Integer> sizes = new LinkedHashMap<>();
    private final Map<String, Layout> layouts = new LinkedHashMap<>();
    private final Placement placement;

    Linker(Program program, List<Piece> compiled, List<Region> memory) throws LinkException {
        this.program = program;
        this.memory = List.copyOf(memory);
        compiled.forEach(piece -> pieces.put(piece.name(), piece));
        page = new DirectPage(program, pieces);
        sizes.put(STARTUP, 0);
        pieces.keySet().forEach(name -> sizes.put(name, 0));

        // The size of a call depends on how far it goes, so the pieces grow until each has room enough.
        Plan plan;
        do {
            plan = new Plan();
        } while (layOut(plan));
        placement = placement(plan);
    }

    @Override
    public Placement placement() {
        return placement;
    }

    private Placement placement(Plan plan) {
        Map<String, Integer> labels = layouts.get(STARTUP).labels();
        var entries = new LinkedHashMap<String, Image.Entry>();
        for (String name : program.entryPoints()) {
            int cells = plan.symbols.get(Startup.CELLS);
            entries.put(
                    name, new Image.Entry(labels.get(Startup.startOf(name)), labels.get(Startup.endOf(name)), cells));
        }
        List<Segment> code = layouts.values().stream().map(Layout::segment).toList();
        return new Placement("CoCo 3", plan.map.state(), code, plan.symbols.get(STARTUP), entries, debugTable(plan));
    }

    @Override
    public String listing() {
        return layouts.entrySet().stream()
                .map(piece -> "* " + piece.getKey() + "\n" + piece.getValue().listing())
                .collect(Collectors.joining("\n"));
    }

    /** Returns whether any piece needs more room than the plan gave it. */
    private boolean layOut(Plan plan) throws LinkException {
        List<Width> results = program.entryPoints().stream()
                .map(name -> program.callable(name).result().orElse(Width.WORD))
                .toList();
        boolean grown = layOut(STARTUP, Startup.code(entries(), results, plan.map.cleared()), plan);
        for (Piece piece : pieces.values()) {
            grown |= layOut(piece.name(), piece.code(), plan);
        }
        return grown;
    }

    private boolean layOut(String name, List<Item> code, Plan plan) throws LinkException {
        var layout = new Layout(code, plan.symbols.get(name), plan.symbols);
        layouts.put(name, layout);
        boolean grown = layout.size() > sizes.get(name);
        sizes.merge(name, layout.size(), Math::max);
        return grown;
    }

    private List<Piece> entries() {
        return program.entryPoints().stream().map(pieces::get).toList();
    }

    private DebugTable debugTable(Plan plan) {
        var code = new ArrayList<DebugTable.Code>();
        var sites = new ArrayList<DebugTable.Site>();
        for (Piece piece : pieces.values()) {
            Layout layout = layouts.get(piece.name());
            int start = plan.symbols.get(piece.name());
            var region = new Region(start, start + layout.size());
            var linked = new DebugTable.Code(
                    piece.name(), region, piece.frame().homes(plan.frameOf(piece)), Optional.empty());
            code.add(linked);
            sites.addAll(layout.sites(linked));
        }
        return new DebugTable(code, sites, plan.data.addresses());
    }

    /** Where everything goes, given the pieces' sizes. The same sizes always give the same plan. */
    private final class Plan {
        final MemoryMap map = new MemoryMap(memory);
        final DataLinker data = new DataLinker(map);
        final Map<String, Integer> symbols = new HashMap<>();

        Plan() {
            placeDirectPage();
            placeStack();
            sizes.forEach((name, size) -> symbols.put(name, map.place(name, MemoryMap.Use.CODE, size, 1)));
            Frames.placeGlobals(program, map, data);
            data.place(program.globals());
            data.addresses().forEach((global, address) -> symbols.put(global.name(), address));
        }

        int frameOf(Piece piece) {
            return symbols.get(Operand.DIRECT_PAGE) + page.frameOffset(piece);
        }

        private void placeDirectPage() {
            int start = map.place("direct page and locals", MemoryMap.Use.VARIABLES, page.size(), DirectPage.PAGE);
            symbols.put(Operand.DIRECT_PAGE, start);
            symbols.put(Helper.COUNT, start);
            page.variables().forEach((global, offset) -> data.placeAt(global, start + offset));
            for (Piece piece : pieces.values()) {
                piece.frame()
                        .cells()
                        .forEach((local, offset) ->
                                symbols.put(new Operand.Cell(piece.name(), local).symbol(), frameOf(piece) + offset));
            }
        }

        private void placeStack() {
            int size = NMI_FRAME;
            int words = 1;
            for (Piece entry : entries()) {
                size = Math.max(size, NMI_FRAME + entry.linkage().stack());
                words = Math.max(words, entry.linkage().parameters().size());
            }
            symbols.put(Startup.STACK, map.place("stack", MemoryMap.Use.VARIABLES, size, 1) + size);
            symbols.put(Startup.CELLS, map.place("arguments", MemoryMap.Use.VARIABLES, 2 * words, 2));
        }
    }
}
