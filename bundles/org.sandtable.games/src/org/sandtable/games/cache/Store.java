package org.sandtable.games.cache;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Values that outlive the process, if there is a folder for them. Nobody waits while one is written. */
public final class Store {
    /** Names a folder that belongs to one user and to this very build, as nothing stored says what made it. */
    public static final String PROPERTY = "sandtable.cache";

    public static final Store NONE = new Store(Optional.empty());

    private static final long CAPACITY = 64L << 20;

    private final Optional<TableFolder> tables;
    private CompletableFuture<Void> written = CompletableFuture.completedFuture(null);

    private Store(Optional<TableFolder> tables) {
        this.tables = tables;
    }

    public static Store in(Path folder) {
        return new Store(Optional.of(new TableFolder(folder.resolve("code"), CAPACITY)));
    }

    /** The one that {@link #PROPERTY} names. The process will not end until all has been written to it. */
    public static Store ofThisProcess() {
        String folder = System.getProperty(PROPERTY, "");
        if (folder.isEmpty()) {
            return NONE;
        }
        Store store = in(Path.of(folder));
        Runtime.getRuntime().addShutdownHook(new Thread(store::flush));
        return store;
    }

    /** @param key holds all that the value depends on */
    public <T extends Record> Optional<T> find(Record key, Class<T> type) {
        return tables.flatMap(present -> present.find(key, type));
    }

    /** @param value made of plain values alone, none of which ever changes */
    public void keep(Record key, Record value) {
        tables.ifPresent(present -> append(() -> present.keep(key, value)));
    }

    /** A write that fails does not stop those after it. */
    private synchronized void append(Runnable write) {
        written = written.whenCompleteAsync(
                (done, failure) -> write.run(), task -> new Thread(task, "Sandtable store").start());
    }

    /** Waits until all that was to be kept has been written. It fails if any of that was not a plain value. */
    public synchronized void flush() {
        written.join();
    }
}
