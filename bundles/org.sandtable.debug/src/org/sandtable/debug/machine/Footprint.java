package org.sandtable.debug.machine;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.sandtable.compiler.ir.Position;
import org.sandtable.compiler.link.Image;
import org.sandtable.compiler.link.MemoryMap;
import org.sandtable.compiler.link.Region;

/**
 * What a program takes of its computer's memory.
 *
 * @param regions all that it may use
 * @param parts the largest first
 */
public record Footprint(List<Region> regions, List<Part> parts, int free) {
    private static final Pattern IN_MODULE = Pattern.compile("([\\w:.]+)\\.[^.]+");

    /**
     * A function, a variable, a table or a whole module.
     *
     * @param items what it consists of, by address
     * @param position of a function's first statement
     */
    public record Part(String name, List<MemoryMap.Item> items, Optional<Position> position) {
        public int size() {
            return items.stream().mapToInt(MemoryMap.Item::size).sum();
        }

        public int address() {
            return items.get(0).address();
        }

        public List<MemoryMap.Use> uses() {
            return items.stream().map(MemoryMap.Item::use).distinct().sorted().toList();
        }
    }

    public static Footprint byName(Image image) {
        return of(image, name -> name);
    }

    public static Footprint byModule(Image image) {
        return of(image, Footprint::moduleOf);
    }

    private static Footprint of(Image image, UnaryOperator<String> owner) {
        MemoryMap map = image.memoryMap();
        Map<String, Position> beginnings = Functions.beginnings(image.debugTable());
        List<Part> parts = map.items().stream()
                .filter(item -> item.size() > 0)
                .sorted(Comparator.comparingInt(MemoryMap.Item::address))
                .collect(Collectors.groupingBy(
                        item -> owner.apply(item.name()), TreeMap::new, Collectors.toUnmodifiableList()))
                .entrySet()
                .stream()
                .map(group ->
                        new Part(group.getKey(), group.getValue(), Optional.ofNullable(beginnings.get(group.getKey()))))
                .sorted(Comparator.comparingInt(Part::size).reversed())
                .toList();
        return new Footprint(map.regions(), parts, map.bytesFree());
    }

    private static String moduleOf(String name) {
        Matcher qualified = IN_MODULE.matcher(name);
        return qualified.matches() ? qualified.group(1) : name.startsWith("\"") ? "(texts)" : "(run time)";
    }

    public int capacity() {
        return regions.stream().mapToInt(Region::size).sum();
    }

    public int bytesOf(MemoryMap.Use use) {
        return parts.stream()
                .flatMap(part -> part.items().stream())
                .filter(item -> item.use() == use)
                .mapToInt(MemoryMap.Item::size)
                .sum();
    }
}
