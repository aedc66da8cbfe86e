package org.sandtable.debug.recording;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.sandtable.compiler.run.Memory;
import org.sandtable.orders.types.Alias;
import org.sandtable.orders.types.ArrayType;
import org.sandtable.orders.types.EnumType;
import org.sandtable.orders.types.OpenArray;
import org.sandtable.orders.types.Primitive;
import org.sandtable.orders.types.RecordType;
import org.sandtable.orders.types.Type;
import org.sandtable.orders.types.Unstored;

/** A program's types as a list, in which each refers only to those before it. */
final class StoredTypes {
    private static final int LARGEST = Short.MAX_VALUE;

    enum Form {
        PRIMITIVE,
        NUMBER,
        ALIAS,
        ENUM,
        RECORD,
        ARRAY,
        OPEN_ARRAY
    }

    /**
     * @param names an enum's literals, or a record's fields
     * @param parts a record's field types, an alias's target, or an array's element and any enum that indexes it
     */
    record Entry(Form form, String module, String name, List<String> names, List<Integer> parts, int length) {}

    /** @param values the most that a variable of this type can unfold into */
    record Known(Type type, int depth, long values) {}

    private final List<Entry> entries = new ArrayList<>();
    private final Map<Type, Integer> numbers = new HashMap<>();

    List<Entry> entries() {
        return entries;
    }

    int numberOf(Type type) {
        if (!numbers.containsKey(type)) {
            entries.add(entryFor(type));
            numbers.put(type, entries.size() - 1);
        }
        return numbers.get(type);
    }

    private Entry entryFor(Type type) {
        if (type instanceof EnumType enumeration) {
            return new Entry(Form.ENUM, enumeration.module(), type.spelling(), enumeration.literals(), List.of(), 0);
        } else if (type instanceof RecordType record) {
            List<RecordType.Member> members = record.members();
            return new Entry(
                    Form.RECORD,
                    record.module(),
                    type.spelling(),
                    members.stream().map(RecordType.Member::name).toList(),
                    members.stream().map(member -> numberOf(member.type())).toList(),
                    0);
        } else if (type instanceof ArrayType array) {
            return plain(
                    Form.ARRAY,
                    type,
                    Stream.concat(Stream.of(array.element()), array.index().stream()),
                    array.length());
        } else if (type instanceof OpenArray array) {
            return plain(Form.OPEN_ARRAY, type, Stream.of(array.element()), 0);
        } else if (type instanceof Alias alias) {
            return plain(Form.ALIAS, type, Stream.of(alias.target()), 0);
        }
        return plain(type instanceof Primitive ? Form.PRIMITIVE : Form.NUMBER, type, Stream.empty(), 0);
    }

    private Entry plain(Form form, Type type, Stream<Type> parts, int length) {
        return new Entry(
                form, "", type.spelling(), List.of(), parts.map(this::numberOf).toList(), length);
    }

    static List<Known> read(List<Entry> entries) {
        var known = new ArrayList<Known>();
        for (Entry entry : entries) {
            known.add(read(entry, entry.parts().stream().map(known::get).toList()));
        }
        return known;
    }

    private static Known read(Entry entry, List<Known> parts) {
        int depth = 1 + parts.stream().mapToInt(Known::depth).max().orElse(0);
        long inParts = parts.stream().mapToLong(Known::values).sum();
        Checks.require(depth <= Checks.DEEPEST && inParts <= Checks.MOST_VALUES && entry.length() <= LARGEST, "type");
        List<Type> types = parts.stream().map(Known::type).toList();
        Checks.require(types.stream().mapToLong(Type::size).sum() <= 2 * LARGEST, "type");
        Type type = typeOf(entry, types);
        Checks.require(type.size() > 0 && type.size() <= LARGEST, "type");
        long values =
                switch (entry.form()) {
                    case ARRAY -> entry.length() * parts.get(0).values();
                    case OPEN_ARRAY -> Memory.SIZE / types.get(0).size() * inParts;
                    default -> inParts;
                };
        Checks.require(values < Checks.MOST_VALUES, "type");
        return new Known(type, depth, 1 + values);
    }

    private static Type typeOf(Entry entry, List<Type> parts) {
        String name = Objects.requireNonNull(entry.name());
        return switch (entry.form()) {
            case PRIMITIVE -> Primitive.valueOf(name.toUpperCase(Locale.ROOT));
            case NUMBER -> Unstored.NUMBER;
            case ALIAS -> new Alias(name, parts.get(0));
            case ENUM -> new EnumType(entry.module(), name, List.copyOf(entry.names()));
            case RECORD -> RecordType.of(entry.module(), name, List.copyOf(entry.names()), parts);
            case ARRAY ->
                new ArrayType(
                        parts.get(0),
                        entry.length(),
                        parts.stream().skip(1).map(EnumType.class::cast).findFirst());
            case OPEN_ARRAY -> new OpenArray(parts.get(0));
        };
    }
}
