package org.sandtable.games;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.UUID;

/** Writes a file so that, whatever happens, it is either as it was or whole. */
public final class AtomicFile {
    private AtomicFile() {}

    /** What is too long to hold in memory. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Creates missing folders. */
    public static void write(Path file, byte[] bytes) throws IOException {
        stream(file, out -> out.write(bytes));
    }

    public static void stream(Path file, Content content) throws IOException {
        Path target = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
        if (Files.exists(target) && !Files.isRegularFile(target)) {
            throw new FileSystemException(file.toString(), null, "it is a folder or a device, not a file");
        }
        Files.createDirectories(target.getParent());
        // Files.createTempFile would leave the result readable by its owner alone.
        Path draft = target.resolveSibling(".sandtable-" + UUID.randomUUID());
        try {
            try (var out = Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC)) {
                content.writeTo(out);
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Why a file could not be used, in words. Java's own message is often just the file's name. */
    public static String reasonFor(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission is denied";
        }
        if (failure instanceof FileAlreadyExistsException) {
            return failure.getMessage() + " is a file, not a folder";
        }
        return failure instanceof FileSystemException refused && refused.getReason() != null
                ? refused.getReason()
                : failure.getMessage();
    }
}
