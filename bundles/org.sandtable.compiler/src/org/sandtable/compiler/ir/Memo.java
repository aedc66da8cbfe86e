package org.sandtable.compiler.ir;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.util.List;
import org.sandtable.orders.types.Type;
import org.sandtable.orders.types.Value;

/**
 * What the optimiser and the back ends have lately made of each function, so that a program compiled again costs little
 * more than the functions that changed. Any threads may share one.
 */
public final class Memo {
    /** A game's program takes about a thousand. */
    private static final int KEPT = 4000;

    private final Cache<Key, Object> results =
            CacheBuilder.newBuilder().maximumSize(KEPT).build();

    @FunctionalInterface
    public interface Work<T, E extends Exception> {
        T run() throws E;
    }

    /** A function's own equality takes a global by its name, which holds only within one program. */
    private record Definition(Type type, Global.Storage storage, Value initial) {}

    private record Key(Class<?> kind, Function function, List<Definition> globals, Object context) {
        @Override
        public boolean equals(Object other) {
            return other instanceof Key key
                    && kind == key.kind
                    && function.equals(key.function)
                    && context.equals(key.context)
                    && globals.equals(key.globals);
        }

        /** Leaves out the globals, whose tables are long and seldom differ. */
        @Override
        public int hashCode() {
            return function.hashCode();
        }
    }

    /**
     * What the work gives, or gave before. It must never change afterwards.
     *
     * @param context a value that holds all that the result depends on, beside the function
     */
    public <T, E extends Exception> T get(Class<T> kind, Function function, Object context, Work<T, E> work) throws E {
        List<Definition> globals = function.globals().stream()
                .map(global -> new Definition(global.type(), global.storage(), global.initial()))
                .toList();
        var key = new Key(kind, function, globals, context);
        T result = kind.cast(results.getIfPresent(key));
        if (result == null) {
            result = work.run();
            results.put(key, result);
        }
        return result;
    }
}
