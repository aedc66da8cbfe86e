package org.sandtable.games;

import com.google.common.base.Throwables;
import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import com.google.common.util.concurrent.ExecutionError;
import com.google.common.util.concurrent.UncheckedExecutionException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;
import org.sandtable.compiler.CompileException;
import org.sandtable.compiler.ir.Memo;
import org.sandtable.compiler.ir.Program;
import org.sandtable.compiler.link.LinkException;
import org.sandtable.games.cache.Store;
import org.sandtable.orders.ModuleSet;

/** What all the compilations of a process share, so that nothing is done twice. Any threads may use it. */
final class Workshop {
    static final Workshop SHARED = new Workshop(Store.ofThisProcess());

    private static final int KEPT = 40;

    /** The share of a program's notes that may be missing before it pays to write them all again. */
    private static final double DRIFT = 0.02;

    private final Store store;
    private final Cache<Record, Object> recent =
            CacheBuilder.newBuilder().maximumSize(KEPT).build();
    private final Cache<Record, ModuleSet> parsed =
            CacheBuilder.newBuilder().maximumSize(2).build();
    private final Memo memo;
    private final Map<Record, CompletableFuture<Boolean>> noted = new ConcurrentHashMap<>();
    private final Map<String, ModuleSet> lenders;
    private final Map<String, SoundFiles> soundFiles = new ConcurrentHashMap<>();

    private record SoundFiles(Set<Path> files) {}

    @FunctionalInterface
    interface BackEnd<T> {
        T compile(Program program, Memo memo) throws LinkException;
    }

    @FunctionalInterface
    interface Work<T> {
        T run() throws CompileException, LinkException;
    }

    Workshop(Store store) {
        this(store, new Memo(), new ConcurrentHashMap<>());
    }

    private Workshop(Store store, Memo memo, Map<String, ModuleSet> lenders) {
        this.store = store;
        this.memo = memo;
        this.lenders = lenders;
    }

    /** One that knows no finished program, and shares the modules that it reads and the functions that it compiles. */
    Workshop forgetful() {
        return new Workshop(Store.NONE, memo, lenders);
    }

    /** What the work gives, or gave lately. A thread that asks while another is at it waits for that one. */
    <T> T inMemory(Record recipe, Class<T> type, Work<T> work) throws CompileException, LinkException {
        try {
            return type.cast(recent.get(recipe, work::run));
        } catch (ExecutionException | UncheckedExecutionException | ExecutionError e) {
            Throwables.throwIfInstanceOf(e.getCause(), CompileException.class);
            Throwables.throwIfInstanceOf(e.getCause(), LinkException.class);
            Throwables.throwIfUnchecked(e.getCause());
            throw new IllegalStateException(e);
        }
    }

    /** What the work gives, or gave in any process. */
    <T extends Record> T stored(Record recipe, Class<T> type, Work<T> work) throws CompileException, LinkException {
        return inMemory(recipe, type, () -> {
            Optional<T> found = store.find(recipe, type);
            if (found.isPresent()) {
                return found.get();
            }
            T made = work.run();
            store.keep(recipe, made);
            return made;
        });
    }

    /** As {@link #stored}, but what the work gives is stored only by a call of {@link #keep}. */
    <T extends Record> T found(Record recipe, Class<T> type, Supplier<T> work) {
        try {
            return inMemory(recipe, type, () -> store.find(recipe, type).orElseGet(work));
        } catch (CompileException | LinkException e) {
            throw new IllegalStateException("A supplier throws neither", e);
        }
    }

    void keep(Record recipe, Record value) {
        store.keep(recipe, value);
    }

    /**
     * Compiles with what is remembered of each function. Another core reads the store's notes on that, while the front
     * end works.
     *
     * @param family names the programs that have most functions in common; the first of them leaves notes for all
     * @param branch names a few of those, which get notes of their own as they drift away
     */
    <T> T compile(Record family, Record branch, Work<Program> frontEnd, BackEnd<T> backEnd)
            throws CompileException, LinkException {
        CompletableFuture<Boolean> hasNotes = noted.computeIfAbsent(branch, key -> readNotes(family, branch));
        Program program = frontEnd.run();
        boolean isFirst = !hasNotes.join();
        Memo noting = memo.noting();
        T compiled = backEnd.compile(program, noting);
        Memo.Notes notes = noting.notes();
        if (isFirst || noting.misses() > DRIFT * notes.all().size()) {
            store.keep(isFirst ? family : branch, notes);
            noted.put(branch, CompletableFuture.completedFuture(true));
        }
        return compiled;
    }

    private CompletableFuture<Boolean> readNotes(Record family, Record branch) {
        return CompletableFuture.supplyAsync(() -> {
            Optional<Memo.Notes> notes =
                    store.find(branch, Memo.Notes.class).or(() -> store.find(family, Memo.Notes.class));
            notes.ifPresent(memo::learn);
            return notes.isPresent();
        });
    }

    /** A game's built-in modules, read once. All who borrow them take turns, by locking the lender. */
    ModuleSet lenderFor(String game) {
        return lenders.computeIfAbsent(game, key -> {
            var library = new BuiltIns(game);
            store.find(library, SoundFiles.class).ifPresent(sound -> {
                library.soundFiles().addAll(sound.files());
                soundFiles.put(game, sound);
            });
            return ModuleSet.load(List.of(), library);
        });
    }

    /** A scenario's modules, to be checked. They are kept for a compilation, which is likely to follow. */
    ModuleSet modulesToCheck(Record key, Supplier<ModuleSet> parser) {
        return parsed.asMap().computeIfAbsent(key, absent -> parser.get());
    }

    /** A compilation adds the modules that it needs to the set, so no other may have it. */
    ModuleSet modulesToCompile(Record key, Supplier<ModuleSet> parser) {
        return Optional.ofNullable(parsed.asMap().remove(key)).orElseGet(parser);
    }

    boolean hasReadOrders() {
        return !lenders.isEmpty();
    }

    /** Spares later processes from checking the built-in modules that this one has checked. */
    void keepSoundFiles(String game) {
        var library = new BuiltIns(game);
        var sound = new SoundFiles(Set.copyOf(library.soundFiles()));
        if (!sound.equals(soundFiles.put(game, sound))) {
            store.keep(library, sound);
        }
    }
}
