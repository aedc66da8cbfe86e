package org.sandtable.games.cache;

import java.io.ByteArrayOutputStream;
import java.lang.reflect.Field;
import java.lang.reflect.RecordComponent;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Turns a record, and the plain values in it, into a table with a row for each distinct value. A row is a {@link Tag},
 * a length and that many bytes; it names its parts by the numbers of their rows, which come before it. The bytes depend
 * on the values alone, not on which of them are shared.
 *
 * <p>Java's own serialisation has no such canonical form, refuses {@link Optional} and {@link Path}, and spins method
 * handles for every record, which a short-lived process cannot afford.
 */
final class TableWriter {
    private final ByteArrayOutputStream table = new ByteArrayOutputStream();
    private final Map<ByteBuffer, Integer> rows = new HashMap<>();
    private final Map<Object, Integer> visited = new IdentityHashMap<>();
    private final Map<Class<?>, List<Field>> fields = new HashMap<>();

    private TableWriter() {}

    /** @throws IllegalArgumentException if it holds anything that has no {@link Tag} */
    static byte[] write(Record value) {
        var writer = new TableWriter();
        writer.rowOf(value);
        return writer.table.toByteArray();
    }

    private int rowOf(Object value) {
        Integer number = visited.get(value);
        if (number == null) {
            ByteBuffer row = encode(value).rewind();
            number = rows.get(row);
            if (number == null) {
                number = rows.size();
                rows.put(row, number);
                table.writeBytes(row.array());
            }
            visited.put(value, number);
        }
        return number;
    }

    private ByteBuffer encode(Object value) {
        if (value == null) {
            return row(Tag.NULL, 0);
        } else if (value instanceof Record whole) {
            return composite(Tag.RECORD, partsOf(whole));
        } else if (value instanceof List<?> list) {
            return composite(Tag.LIST, list.toArray());
        } else if (value instanceof Integer number) {
            return row(Tag.INT, Integer.BYTES).putInt(number);
        } else if (value instanceof Long number) {
            return row(Tag.LONG, Long.BYTES).putLong(number);
        } else if (value instanceof Boolean truth) {
            return row(Tag.BOOLEAN, 1).put((byte) (truth ? 1 : 0));
        } else if (value instanceof String text) {
            byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
            return row(Tag.STRING, bytes.length).put(bytes);
        } else if (value instanceof byte[] bytes) {
            return row(Tag.BYTES, bytes.length).put(bytes);
        } else if (value instanceof Optional<?> optional) {
            return optional.isPresent() ? composite(Tag.OPTIONAL, optional.get()) : composite(Tag.OPTIONAL);
        } else if (value instanceof Set<?> set) {
            return composite(Tag.SET, set.toArray());
        } else if (value instanceof Map<?, ?> map) {
            return composite(Tag.MAP, partsOf(map));
        } else if (value instanceof Enum<?> constant) {
            return composite(Tag.ENUM, constant.getDeclaringClass(), constant.name());
        } else if (value instanceof Class<?> type) {
            return composite(Tag.CLASS, type.getName());
        } else if (value instanceof Path path) {
            return composite(Tag.PATH, path.toString());
        }
        throw new IllegalArgumentException("Not a plain value: " + value.getClass());
    }

    private ByteBuffer composite(Tag tag, Object... parts) {
        ByteBuffer row = row(tag, parts.length * Integer.BYTES);
        for (Object part : parts) {
            row.putInt(rowOf(part));
        }
        return row;
    }

    private static ByteBuffer row(Tag tag, int length) {
        return ByteBuffer.allocate(1 + Integer.BYTES + length)
                .put((byte) tag.ordinal())
                .putInt(length);
    }

    private static Object[] partsOf(Map<?, ?> map) {
        var parts = new ArrayList<>();
        map.forEach((key, value) -> {
            parts.add(key);
            parts.add(value);
        });
        return parts.toArray();
    }

    private Object[] partsOf(Record whole) {
        var parts = new ArrayList<Object>();
        parts.add(whole.getClass());
        try {
            for (Field field : fieldsOf(whole.getClass())) {
                parts.add(field.get(whole));
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
        return parts.toArray();
    }

    private List<Field> fieldsOf(Class<?> type) throws NoSuchFieldException {
        List<Field> found = fields.get(type);
        if (found == null) {
            found = new ArrayList<>();
            for (RecordComponent component : type.getRecordComponents()) {
                Field field = type.getDeclaredField(component.getName());
                field.setAccessible(true);
                found.add(field);
            }
            fields.put(type, found);
        }
        return found;
    }
}
