package org.sandtable.compiler.link;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.sandtable.compiler.ir.Global;
import org.sandtable.orders.types.ArrayType;
import org.sandtable.orders.types.EnumType;
import org.sandtable.orders.types.OpenArray;
import org.sandtable.orders.types.Primitive;
import org.sandtable.orders.types.RecordType;
import org.sandtable.orders.types.Type;
import org.sandtable.orders.types.Value;

/**
 * A scenario's values for a program's {@code given} constants, as Java records. A component fills the constant or the
 * field of its name: a number, boolean or string as itself, an enum by its name, and a list or {@code byte[]} an array,
 * with zeros after it if it is short. A value that does not suit its type is a fault of ours, not of the scenario.
 */
public final class Givens {
    private final Map<String, Record> byModule = new HashMap<>();

    /** Sets all the givens of one module. */
    public Givens with(String module, Record values) {
        byModule.put(module, values);
        return this;
    }

    /** By module. */
    public Map<String, Record> values() {
        return new TreeMap<>(byModule);
    }

    Value valueOf(Global given) {
        int dot = given.name().lastIndexOf('.');
        Record values = byModule.get(given.name().substring(0, dot));
        require(values != null, given.name(), "has no value");
        return convert(component(values, given.name().substring(dot + 1)), given.type(), given.name());
    }

    private static Value convert(Object source, Type declared, String place) {
        Type type = declared.resolved();
        if (type instanceof RecordType record) {
            return new Value.Parts(record.members().stream()
                    .map(member -> convert(
                            component((Record) source, member.name()), member.type(), place + "." + member.name()))
                    .toList());
        }
        if (type instanceof OpenArray array) {
            return new Value.Parts(elements(source, array.element(), place));
        }
        if (type instanceof ArrayType array) {
            var elements = new ArrayList<>(elements(source, array.element(), place));
            require(elements.size() <= array.length(), place, "has too many elements");
            while (elements.size() < array.length()) {
                elements.add(Value.zero(array.element()));
            }
            return new Value.Parts(elements);
        }
        if (type instanceof EnumType enumeration) {
            String name = ((Enum<?>) source).name().replace("_", "");
            return new Value.Scalar(IntStream.range(0, enumeration.literals().size())
                    .filter(i -> enumeration.literals().get(i).equalsIgnoreCase(name))
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException(place + " has no value " + source)));
        }
        return primitive(source, (Primitive) type, place);
    }

    private static Value primitive(Object source, Primitive type, String place) {
        if (type == Primitive.STRING) {
            String text = (String) source;
            require(text.length() <= 0xFF && text.chars().allMatch(c -> c < 0x80), place, "is not short ASCII text");
            return new Value.Text(text);
        }
        long number = source instanceof Boolean flag ? Boolean.compare(flag, false) : ((Number) source).longValue();
        require(type.holds(number), place, "cannot hold " + number);
        return new Value.Scalar(number);
    }

    private static List<Value> elements(Object source, Type element, String place) {
        List<?> items = source instanceof byte[] bytes
                ? IntStream.range(0, bytes.length)
                        .mapToObj(i -> bytes[i] & 0xFF)
                        .toList()
                : (List<?>) source;
        return items.stream().map(item -> convert(item, element, place)).toList();
    }

    private static Object component(Record values, String name) {
        RecordComponent component = Arrays.stream(values.getClass().getRecordComponents())
                .filter(each -> each.getName().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(values.getClass() + " has no " + name));
        try {
            var accessor = component.getAccessor();
            accessor.setAccessible(true);
            return accessor.invoke(values);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static void require(boolean condition, String place, String complaint) {
        if (!condition) {
            throw new IllegalArgumentException(place + " " + complaint);
        }
    }
}
