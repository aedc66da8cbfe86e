package org.sandtable.games;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;

/** Files and folders that are written aside and then moved into place. A scenario ignores them, as they are hidden. */
final class Drafts {
    private static final String PREFIX = ".sandtable-";
    private static final String ANY = PREFIX + "????????-????-????-????-????????????";

    /** A younger draft may be one that another process is still writing. */
    private static final Duration ABANDONED = Duration.ofHours(1);

    private Drafts() {}

    /** The platform's temporary files are no use here: they are readable by their owner alone. */
    static Path freshIn(Path folder) {
        discardAbandoned(folder);
        return folder.resolve(PREFIX + UUID.randomUUID());
    }

    private static void discardAbandoned(Path folder) {
        Instant limit = Instant.now().minus(ABANDONED);
        try (var drafts = Files.newDirectoryStream(folder, ANY)) {
            for (Path draft : drafts) {
                if (Files.getLastModifiedTime(draft).toInstant().isBefore(limit)) {
                    discard(draft);
                }
            }
        } catch (IOException | DirectoryIteratorException anothersToDiscard) {
            // What a killed process left does no harm, so it must not stand in the way of a save.
        }
    }

    /** Waits until the file is on its storage. A channel would refuse to on a thread that is being interrupted. */
    static void force(Path file) throws IOException {
        try (var open = new RandomAccessFile(file.toFile(), "rw")) {
            open.getFD().sync();
        }
    }

    /** Unless it has been moved into place. */
    static void discard(Path draft) throws IOException {
        if (Files.exists(draft)) {
            MoreFiles.deleteRecursively(draft, RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }
}
