package org.sandtable.compiler.assembly;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.sandtable.compiler.link.DebugTable;
import org.sandtable.compiler.link.LinkException;
import org.sandtable.compiler.link.Segment;

/**
 * Items with their addresses and bytes. Every item starts with no size and grows as it must, round after round, until
 * nothing moves; so a branch is long only if it has to be.
 */
public final class Layout {
    private static final int MOST_ROUNDS = 100;
    private static final int DEEPEST_EQUATE = 20;
    private static final int BYTES_LISTED = 6;

    private final List<Item> items;
    private final Map<String, Integer> outside;
    private final Map<String, Integer> definitions = new LinkedHashMap<>();
    private final int[] addresses;
    private final byte[][] encodings;
    private AssemblyException fault;
    private int faultyItem;

    /** @param symbols those from outside; the items' own labels hide them */
    public Layout(List<? extends Item> items, int origin, Map<String, Integer> symbols) throws LinkException {
        this.items = List.copyOf(items);
        outside = symbols;
        addresses = new int[items.size() + 1];
        encodings = new byte[items.size()][0];
        findDefinitions();
        addresses[0] = origin;
        for (int round = 0; encodeAll(); round++) {
            if (round == MOST_ROUNDS) {
                throw blame(items.size() - 1, new AssemblyException("A size depends on itself."));
            }
        }
        if (fault != null) {
            throw blame(faultyItem, fault);
        }
    }

    public int size() {
        return addresses[items.size()] - addresses[0];
    }

    public Segment segment() {
        var bytes = new ByteArrayOutputStream();
        for (byte[] encoding : encodings) {
            bytes.writeBytes(encoding);
        }
        return new Segment(addresses[0], bytes.toByteArray());
    }

    /** The values of the labels and equates. */
    public Map<String, Integer> labels() {
        var labels = new LinkedHashMap<String, Integer>();
        definitions.forEach((name, index) -> labels.put(name, new At(index).symbol(name)));
        return labels;
    }

    /** A site for each {@link Item.Marker}, in order. */
    public List<DebugTable.Site> sites(DebugTable.Code code) {
        var sites = new ArrayList<DebugTable.Site>();
        for (int i = 0; i < items.size(); i++) {
            if (items.get(i) instanceof Item.Marker marker) {
                sites.add(new DebugTable.Site(addresses[i], code, marker.mark()));
            }
        }
        return sites;
    }

    /** A line an item: its address, its first bytes and its source. */
    public String listing() {
        var text = new StringBuilder();
        for (int i = 0; i < items.size(); i++) {
            Item item = items.get(i);
            if (!(item instanceof Item.Source)) {
                String bytes = HexFormat.of()
                        .withUpperCase()
                        .formatHex(encodings[i], 0, Math.min(encodings[i].length, BYTES_LISTED));
                String indent = item instanceof Item.Label || item instanceof Item.Equate ? "" : "    ";
                text.append("%04X  %-12s  %s%s\n".formatted(addresses[i], bytes, indent, item));
            }
        }
        return text.toString();
    }

    private void findDefinitions() throws LinkException {
        for (int i = 0; i < items.size(); i++) {
            if (items.get(i) instanceof Item.Label label) {
                define(label.name(), i);
            } else if (items.get(i) instanceof Item.Equate equate) {
                define(equate.name(), i);
            }
        }
    }

    private void define(String name, int index) throws LinkException {
        if (definitions.put(name, index) != null) {
            throw blame(index, new AssemblyException("'" + name + "' is defined twice."));
        }
    }

    /** Returns whether any size changed. */
    private boolean encodeAll() {
        for (int i = 0; i < items.size(); i++) {
            addresses[i + 1] = addresses[i] + encodings[i].length;
        }
        fault = null;
        boolean changed = false;
        for (int i = 0; i < items.size(); i++) {
            var place = new At(i);
            if (items.get(i) instanceof Item.Equate equate) {
                place.symbol(equate.name());
            }
            byte[] encoding = items.get(i).encode(place);
            changed |= encoding.length != encodings[i].length;
            encodings[i] = encoding;
        }
        return changed;
    }

    private LinkException blame(int index, AssemblyException problem) {
        for (int i = index; i >= 0; i--) {
            if (items.get(i) instanceof Item.Source source) {
                return problem.at(source.position());
            }
        }
        throw new IllegalStateException("In generated code: " + items.get(index), problem);
    }

    private final class At implements Place {
        private final int index;
        private int depth;
        private boolean circular;

        At(int index) {
            this.index = index;
        }

        @Override
        public int address() {
            return addresses[index];
        }

        @Override
        public int leastSize() {
            return encodings[index].length;
        }

        @Override
        public int value(Term term) {
            return term.value(address(), this::symbol);
        }

        @Override
        public void require(boolean condition, Supplier<String> complaint) {
            if (!condition && fault == null) {
                fault = new AssemblyException(complaint.get());
                faultyItem = index;
            }
        }

        int symbol(String name) {
            Integer definition = definitions.get(name);
            if (definition == null) {
                require(outside.containsKey(name), () -> "'" + name + "' is not defined.");
                return outside.getOrDefault(name, 0);
            }
            return items.get(definition) instanceof Item.Equate equate
                    ? equated(equate, addresses[definition])
                    : addresses[definition];
        }

        private int equated(Item.Equate equate, int here) {
            circular |= depth == DEEPEST_EQUATE;
            require(!circular, () -> "'" + equate.name() + "' is defined by itself.");
            depth++;
            int value = circular ? 0 : equate.value().value(here, this::symbol);
            depth--;
            return value;
        }
    }
}
