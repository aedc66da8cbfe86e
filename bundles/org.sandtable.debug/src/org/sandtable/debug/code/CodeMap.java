package org.sandtable.debug.code;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Position;
import org.sandtable.compiler.link.DebugTable;
import org.sandtable.compiler.run.Memory;
import org.sandtable.debug.MachineMemory;
import org.sandtable.machine.Processor;

/** A debug table laid out by address, for one computer. */
public final class CodeMap {
    private static final Spot[] NONE = {};

    private final List<Routine> routines = new ArrayList<>();
    private final List<Spot> spots = new ArrayList<>();

    /** By a position whose column is 0. */
    private final Map<Position, List<Spot>> lines;

    private final Routine[] routineAt = new Routine[Memory.SIZE];
    private final Spot[][] spotsAt = new Spot[Memory.SIZE][];

    public CodeMap(Processor processor, DebugTable table) {
        var byName = new HashMap<String, Routine>();
        for (DebugTable.Code code : table.code()) {
            var routine = new Routine(code, routines.size());
            routines.add(routine);
            byName.put(code.name(), routine);
            Arrays.fill(routineAt, code.region().start(), code.region().end(), routine);
        }
        Arrays.fill(spotsAt, NONE);
        var memory = new MachineMemory(processor);
        table.sites().stream()
                .collect(Collectors.groupingBy(DebugTable.Site::address, TreeMap::new, Collectors.toList()))
                .forEach((address, sites) -> {
                    spotsAt[address] = IntStream.range(0, sites.size())
                            .mapToObj(i -> new Spot(
                                    memory,
                                    table,
                                    sites.get(i),
                                    byName.get(sites.get(i).code().name()),
                                    isStop(sites, i)))
                            .toArray(Spot[]::new);
                    spots.addAll(List.of(spotsAt[address]));
                });
        spots.stream().filter(Spot::isLine).forEach(line -> line.routine().add(line));
        lines = spots.stream()
                .filter(Spot::isLine)
                .collect(Collectors.groupingBy(spot ->
                        new Position(spot.position().file(), spot.position().line(), 0)));
    }

    /** A line that is followed at once by another has no code left. */
    private static boolean isStop(List<DebugTable.Site> sites, int index) {
        Mark.Kind kind = sites.get(index).mark().kind();
        return kind == Mark.Kind.STATEMENT
                || kind == Mark.Kind.LINE
                        && sites.subList(index + 1, sites.size()).stream()
                                .map(site -> site.mark().kind())
                                .noneMatch(later -> later == Mark.Kind.LINE || later == Mark.Kind.STATEMENT);
    }

    public List<Routine> routines() {
        return Collections.unmodifiableList(routines);
    }

    public Optional<Routine> routineAt(int address) {
        return Optional.ofNullable(routineAt[address & 0xFFFF]);
    }

    public int countAt(int address) {
        return spotsAt[address].length;
    }

    public Spot spotAt(int address, int index) {
        return spotsAt[address][index];
    }

    public Stream<Spot> spots() {
        return spots.stream();
    }

    public BitSet addressesOf(Predicate<Spot> wanted) {
        var addresses = new BitSet();
        spots().filter(wanted).forEach(spot -> addresses.set(spot.address()));
        return addresses;
    }

    /** The first statement on a line, in each copy of its function. */
    public List<Spot> startsOf(Path file, int line) {
        List<Spot> onLine = lines.getOrDefault(new Position(file, line, 0), List.of());
        int first =
                onLine.stream().mapToInt(spot -> spot.position().column()).min().orElse(0);
        return onLine.stream().filter(spot -> spot.position().column() == first).toList();
    }
}
