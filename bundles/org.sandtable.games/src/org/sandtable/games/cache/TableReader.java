package org.sandtable.games.cache;

import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads what a {@link TableWriter} wrote. Sets and maps keep their order, and no collection can be changed. */
final class TableReader {
    private static final Tag[] TAGS = Tag.values();

    private final ByteBuffer table;
    private final ClassLoader loader;
    private final List<Object> values = new ArrayList<>();
    private final Map<Class<?>, Constructor<?>> constructors = new HashMap<>();

    private TableReader(ByteBuffer table, ClassLoader loader) {
        this.table = table;
        this.loader = loader;
    }

    /**
     * @param type its bundle must see the classes of all its parts
     * @throws ReflectiveOperationException if the classes are not those that were written
     */
    static <T extends Record> T read(ByteBuffer table, Class<T> type) throws ReflectiveOperationException {
        var reader = new TableReader(table, type.getClassLoader());
        Object last = null;
        while (table.hasRemaining()) {
            last = reader.readRow();
            reader.values.add(last);
        }
        return type.cast(last);
    }

    private Object readRow() throws ReflectiveOperationException {
        Tag tag = TAGS[table.get()];
        int length = table.getInt();
        return switch (tag) {
            case NULL -> null;
            case INT -> table.getInt();
            case LONG -> table.getLong();
            case BOOLEAN -> table.get() != 0;
            case STRING -> new String(bytes(length), StandardCharsets.UTF_8);
            case BYTES -> bytes(length);
            case PATH -> Path.of((String) part());
            case CLASS -> Class.forName((String) part(), false, loader);
            case ENUM -> constant((Class<?>) part(), part());
            case RECORD -> constructorOf((Class<?>) part()).newInstance(parts(length - Integer.BYTES));
            case OPTIONAL -> length == 0 ? Optional.empty() : Optional.of(part());
            case LIST -> List.of(parts(length));
            case SET -> Collections.unmodifiableSet(new LinkedHashSet<>(Arrays.asList(parts(length))));
            case MAP -> map(parts(length));
        };
    }

    private byte[] bytes(int length) {
        var bytes = new byte[length];
        table.get(bytes);
        return bytes;
    }

    private Object part() {
        return values.get(table.getInt());
    }

    private Object[] parts(int length) {
        var parts = new Object[length / Integer.BYTES];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = part();
        }
        return parts;
    }

    private static Object constant(Class<?> type, Object name) throws NoSuchFieldException {
        for (Object constant : type.getEnumConstants()) {
            if (((Enum<?>) constant).name().equals(name)) {
                return constant;
            }
        }
        throw new NoSuchFieldException(type + " has no " + name);
    }

    private static Map<?, ?> map(Object[] parts) {
        var map = new LinkedHashMap<>();
        for (int i = 0; i < parts.length; i += 2) {
            map.put(parts[i], parts[i + 1]);
        }
        return Collections.unmodifiableMap(map);
    }

    private Constructor<?> constructorOf(Class<?> type) throws NoSuchMethodException {
        Constructor<?> constructor = constructors.get(type);
        if (constructor == null) {
            constructor = type.getDeclaredConstructor(Arrays.stream(type.getRecordComponents())
                    .map(RecordComponent::getType)
                    .toArray(Class<?>[]::new));
            constructor.setAccessible(true);
            constructors.put(type, constructor);
        }
        return constructor;
    }
}
