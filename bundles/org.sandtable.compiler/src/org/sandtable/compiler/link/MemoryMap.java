package org.sandtable.compiler.link;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * Gives out memory. What a disk must load grows from the bottom of a region, and what it need not grows from
 * the top, so that the loaded part of each region is one piece.
 */
public final class MemoryMap {
    private static final int LARGEST_SHOWN = 5;

    public enum Use {
        CODE,
        /** Constants, and variables that start as something other than zero. */
        DATA,
        /** Not loaded: the program's start clears it. */
        VARIABLES
    }

    /** @param address meaningless if the program does not fit */
    public record Item(String name, Use use, int address, int size) {}

    /** A map at one moment. */
    public record State(List<Region> regions, List<Region> free, List<Item> items, int unplaced) {}

    private final List<Region> regions;
    private final List<Region> free;
    private final List<Item> items = new ArrayList<>();
    private int unplaced;

    /** The regions start and end at even addresses, and are filled in this order. */
    public MemoryMap(List<Region> regions) {
        this.regions = List.copyOf(regions);
        free = new ArrayList<>(regions);
    }

    MemoryMap(State state) {
        regions = state.regions();
        free = new ArrayList<>(state.free());
        items.addAll(state.items());
        unplaced = state.unplaced();
    }

    /** The map that has given out these items. */
    public static MemoryMap of(List<Region> regions, List<Region> free, List<Item> items) {
        var map = new MemoryMap(regions);
        Collections.copy(map.free, free);
        map.items.addAll(items);
        return map;
    }

    public State state() {
        return new State(regions, free(), items(), unplaced);
    }

    /** Always answers, so that a link can run to its end and {@link #checkFits} can tell the whole shortfall. */
    public int place(String name, Use use, int size, int alignment) {
        for (int i = 0; i < free.size(); i++) {
            Region gap = free.get(i);
            int address = use == Use.VARIABLES
                    ? Math.floorDiv(gap.end() - size, alignment) * alignment
                    : gap.start() + gap.start() % alignment;
            if (address >= gap.start() && address + size <= gap.end()) {
                free.set(
                        i,
                        use == Use.VARIABLES
                                ? new Region(gap.start(), address)
                                : new Region(address + size, gap.end()));
                items.add(new Item(name, use, address, size));
                return address;
            }
        }
        unplaced += size;
        items.add(new Item(name, use, 0, size));
        return 0;
    }

    public void checkFits(String machine) throws LinkException {
        if (unplaced > 0) {
            // An item needs one gap to itself, so only the largest gap counts against what was left over.
            int shortfall =
                    unplaced - free.stream().mapToInt(Region::size).max().orElse(0);
            String largest = items.stream()
                    .sorted(Comparator.comparingInt(Item::size).reversed())
                    .limit(LARGEST_SHOWN)
                    .map(item -> String.format(Locale.ROOT, "%s (%,d)", item.name(), item.size()))
                    .collect(Collectors.joining(", "));
            throw new LinkException(String.format(
                    Locale.ROOT,
                    "The program is %,d bytes too big for the %s. Its largest parts are %s.",
                    Math.max(shortfall, 1),
                    machine,
                    largest));
        }
    }

    public List<Item> items() {
        return List.copyOf(items);
    }

    public List<Region> regions() {
        return regions;
    }

    /** What is left of each of the {@link #regions}. */
    public List<Region> free() {
        return List.copyOf(free);
    }

    public int bytesFree() {
        return free.stream().mapToInt(Region::size).sum();
    }

    /** The parts that hold code and data. */
    public List<Region> loaded() {
        var parts = new ArrayList<Region>();
        for (int i = 0; i < regions.size(); i++) {
            parts.add(new Region(regions.get(i).start(), free.get(i).start()));
        }
        return withoutEmpty(parts);
    }

    /** The parts that must be zero when the program starts. */
    public List<Region> cleared() {
        var parts = new ArrayList<Region>();
        for (int i = 0; i < regions.size(); i++) {
            parts.add(new Region(free.get(i).end(), regions.get(i).end()));
        }
        return withoutEmpty(parts);
    }

    private static List<Region> withoutEmpty(List<Region> parts) {
        return parts.stream().filter(part -> part.size() > 0).toList();
    }
}
