package org.sandtable.debug.recording;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.sandtable.compiler.ir.Global;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Position;
import org.sandtable.compiler.ir.Width;
import org.sandtable.compiler.link.DebugTable;
import org.sandtable.compiler.link.Home;
import org.sandtable.compiler.link.Image;
import org.sandtable.compiler.link.MemoryMap;
import org.sandtable.compiler.link.Region;
import org.sandtable.model.text.SourceText;
import org.sandtable.orders.types.Value;

/**
 * A linked program's debug table and memory map, as {@code program.json} has them. The records here are the file
 * format: their components keep their names, whatever becomes of the compiler's classes.
 */
record StoredProgram(
        int start,
        List<Range> memory,
        List<Range> free,
        List<Item> items,
        List<String> files,
        List<StoredTypes.Entry> types,
        List<StoredGlobal> globals,
        List<StoredCode> code) {
    record Range(int start, int end) {
        static Range of(Region region) {
            return new Range(region.start(), region.end());
        }

        Region region() {
            return Checks.region(start, end);
        }
    }

    record Item(String name, MemoryMap.Use use, int address, int size) {}

    record StoredGlobal(String name, int type, Global.Storage storage, int address) {}

    /** @param returnAddress absent if it is on the stack */
    record StoredCode(
            String name, Range range, StoredHome returnAddress, List<StoredLocal> locals, List<StoredMark> marks) {}

    record StoredLocal(int id, String name, Width width, boolean pinned, StoredHome home) {}

    /** @param register absent for a cell */
    record StoredHome(String register, int address, Width width) {
        static StoredHome of(Home home) {
            return home instanceof Home.Cell cell
                    ? new StoredHome(null, cell.address(), cell.width())
                    : new StoredHome(((Home.Register) home).name(), 0, Width.WORD);
        }

        Home home(List<String> registers) {
            Checks.require(register == null ? width != null : registers.contains(register), "register");
            return register == null ? new Home.Cell(Checks.address(address), width) : new Home.Register(register);
        }
    }

    record StoredMark(
            int address, Mark.Kind kind, int file, int line, int column, String label, List<StoredOperand> operands) {
        void check(List<StoredTypes.Known> types) {
            Checks.require(line > 0 && column > 0 && column <= SourceText.MAX_BYTES, "place");
            Checks.require(kind != null && label != null, "mark");
            Checks.require(
                    operands.size() >= (kind == Mark.Kind.BOUNDS ? 2 : kind == Mark.Kind.DIVISOR ? 1 : 0), "check");
            // A statement's variables are read only as far as somebody looks into them.
            long values = operands.stream()
                    .mapToLong(operand -> types.get(operand.type()).values())
                    .sum();
            Checks.require(kind == Mark.Kind.STATEMENT || values <= Checks.MOST_VALUES, "mark");
        }
    }

    record StoredOperand(String name, int type, String tree) {}

    /** @param names what each source file is called in the archive */
    static StoredProgram of(Image image, Function<Path, String> names) {
        DebugTable table = image.debugTable();
        var types = new StoredTypes();
        List<Global> globals = table.globals().keySet().stream()
                .sorted(Comparator.comparing(Global::name))
                .toList();
        List<Path> files = table.sites().stream()
                .map(site -> site.mark().position().file())
                .distinct()
                .toList();
        Map<String, List<StoredMark>> marks = table.sites().stream()
                .collect(Collectors.groupingBy(
                        site -> site.code().name(),
                        Collectors.mapping(site -> store(site, files, types, globals), Collectors.toList())));
        List<StoredGlobal> storedGlobals = globals.stream()
                .map(global -> new StoredGlobal(
                        global.name(),
                        types.numberOf(global.type()),
                        global.storage(),
                        table.globals().get(global)))
                .toList();
        MemoryMap map = image.memoryMap();
        return new StoredProgram(
                image.start(),
                map.regions().stream().map(Range::of).toList(),
                map.free().stream().map(Range::of).toList(),
                map.items().stream()
                        .map(item -> new Item(item.name(), item.use(), item.address(), item.size()))
                        .toList(),
                files.stream().map(names).toList(),
                types.entries(),
                storedGlobals,
                table.code().stream()
                        .map(code -> store(code, marks.getOrDefault(code.name(), List.of())))
                        .toList());
    }

    private static StoredCode store(DebugTable.Code code, List<StoredMark> marks) {
        List<StoredLocal> locals = code.homes().keySet().stream()
                .map(local -> new StoredLocal(
                        local.id(),
                        local.name(),
                        local.width(),
                        local.pinned(),
                        StoredHome.of(code.homes().get(local))))
                .toList();
        return new StoredCode(
                code.name(),
                Range.of(code.region()),
                code.returnAddress().map(StoredHome::of).orElse(null),
                locals,
                marks);
    }

    private static StoredMark store(DebugTable.Site site, List<Path> files, StoredTypes types, List<Global> globals) {
        Mark mark = site.mark();
        Position place = mark.position();
        List<StoredOperand> operands = mark.values().stream()
                .map(operand -> new StoredOperand(
                        operand.name(),
                        types.numberOf(operand.type()),
                        StoredTrees.write(operand.value(), globals::indexOf)))
                .toList();
        return new StoredMark(
                site.address(),
                mark.kind(),
                files.indexOf(place.file()),
                place.line(),
                place.column(),
                mark.label(),
                operands);
    }

    /**
     * The image has no segments, as the disk holds those, and no entry points for a host.
     *
     * @param paths where each source file of the archive is taken to be
     * @param registers those that the computer has
     */
    Image image(Map<String, Path> paths, List<String> registers) {
        List<StoredTypes.Known> known = StoredTypes.read(types);
        var addresses = new LinkedHashMap<Global, Integer>();
        for (StoredGlobal stored : globals) {
            // Nothing that runs a linked program needs a global's first value.
            var global = new Global(
                    stored.name(),
                    known.get(stored.type()).type(),
                    Objects.requireNonNull(stored.storage()),
                    new Value.Scalar(0));
            addresses.put(global, Checks.address(stored.address()));
        }
        List<Global> numbered = List.copyOf(addresses.keySet());
        List<Path> sources = List.copyOf(files.stream().map(paths::get).toList());
        var codes = new ArrayList<DebugTable.Code>();
        var sites = new ArrayList<DebugTable.Site>();
        for (StoredCode stored : code) {
            var homes = new LinkedHashMap<Local, Home>();
            stored.locals()
                    .forEach(local -> homes.put(
                            new Local(local.id(), local.name(), local.width(), local.pinned()),
                            local.home().home(registers)));
            Map<Integer, Local> locals = homes.keySet().stream().collect(Collectors.toMap(Local::id, local -> local));
            var linked = new DebugTable.Code(
                    Objects.requireNonNull(stored.name()),
                    stored.range().region(),
                    homes,
                    Optional.ofNullable(stored.returnAddress()).map(home -> home.home(registers)));
            codes.add(linked);
            for (StoredMark mark : stored.marks()) {
                mark.check(known);
                List<Mark.Operand> operands = mark.operands().stream()
                        .map(operand -> new Mark.Operand(
                                Objects.requireNonNull(operand.name()),
                                known.get(operand.type()).type(),
                                StoredTrees.read(operand.tree(), numbered, locals)))
                        .toList();
                var place = new Position(sources.get(mark.file()), mark.line(), mark.column());
                sites.add(new DebugTable.Site(
                        Checks.address(mark.address()), linked, new Mark(mark.kind(), place, mark.label(), operands)));
            }
        }
        MemoryMap map = memoryMap();
        return new Image(
                List.of(),
                map.cleared(),
                Checks.address(start),
                Map.of(),
                map,
                new DebugTable(codes, sites, addresses));
    }

    private MemoryMap memoryMap() {
        Checks.require(memory.size() == free.size(), "memory map");
        return MemoryMap.of(
                memory.stream().map(Range::region).toList(),
                free.stream().map(Range::region).toList(),
                items.stream()
                        .map(item -> new MemoryMap.Item(item.name(), item.use(), item.address(), item.size()))
                        .toList());
    }
}
