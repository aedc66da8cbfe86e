package org.sandtable.compiler.ir;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.sandtable.orders.types.Type;
import org.sandtable.orders.types.Value;

/**
 * What the optimiser and the back ends have lately made of each function, so that a program compiled again costs little
 * more than the functions that changed. Any threads may share one.
 */
public final class Memo {
    /** A game's program takes about a thousand. */
    private static final int KEPT = 4000;

    private static final Position NOWHERE = new Position(Path.of(""), 0, 0);

    private final Cache<Key, Made> results;
    private final Optional<Queue<Note>> used;
    private final AtomicInteger misses = new AtomicInteger();

    /** A part of what a memo knows, as a plain value that can be stored. */
    public record Notes(List<Note> all) {}

    private record Note(Key key, Made made) {}

    @FunctionalInterface
    public interface Work<T, E extends Exception> {
        T run() throws E;
    }

    /** A function's own equality takes a global by its name, which holds only within one program. */
    private record Definition(Type type, Global.Storage storage, Value initial) {}

    /** @param place where the function stood at the time */
    private record Made(Object result, Position place) {}

    /** @param function shifted to {@link #NOWHERE}, so that it is known again after it has moved or been copied */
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

    public Memo() {
        this(CacheBuilder.newBuilder().maximumSize(KEPT).build(), Optional.empty());
    }

    private Memo(Cache<Key, Made> results, Optional<Queue<Note>> used) {
        this.results = results;
        this.used = used;
    }

    /** The same memo, in a form that takes {@link #notes} of all that is asked of it. */
    public Memo noting() {
        return new Memo(results, Optional.of(new ConcurrentLinkedQueue<>()));
    }

    public Notes notes() {
        return new Notes(List.copyOf(used.orElseThrow()));
    }

    /** How often this form of the memo has had to do the work. */
    public int misses() {
        return misses.get();
    }

    public void learn(Notes notes) {
        notes.all().forEach(note -> results.put(note.key(), note.made()));
    }

    /**
     * What the work gives, or gave before. It must never change afterwards.
     *
     * @param context a plain value that holds all that the result depends on, beside the function
     */
    public <T extends Shift.Follower<T>, E extends Exception> T get(
            Class<T> kind, Function function, Object context, Work<T, E> work) throws E {
        List<Definition> globals = function.globals().stream()
                .map(global -> new Definition(global.type(), global.storage(), global.initial()))
                .toList();
        Position place = function.position();
        var key = new Key(kind, function.shifted(new Shift(place, NOWHERE)), globals, context);
        Made made = results.getIfPresent(key);
        if (made == null) {
            made = new Made(work.run(), place);
            misses.incrementAndGet();
            results.put(key, made);
        }
        if (used.isPresent()) {
            used.get().add(new Note(key, made));
        }
        T result = kind.cast(made.result());
        return made.place().equals(place) ? result : result.shifted(new Shift(made.place(), place));
    }
}
