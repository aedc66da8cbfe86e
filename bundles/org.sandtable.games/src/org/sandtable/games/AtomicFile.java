package org.sandtable.games;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;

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

    /** A file that exists keeps its permissions, and a symbolic link goes on leading to it. */
    public static void stream(Path file, Content content) throws IOException {
        streamAll(Map.of(file, content));
    }

    /** Replaces none of the files until all are written, so that a failure leaves the whole set as it was. */
    public static void streamAll(Map<Path, Content> files) throws IOException {
        var targets = new LinkedHashMap<Path, Path>();
        try {
            for (var file : files.entrySet()) {
                Path target = targetOf(file.getKey());
                Path draft = Drafts.freshIn(ensureFolder(target.getParent()));
                targets.put(draft, target);
                fill(draft, target, file.getValue());
            }
            for (var move : targets.entrySet()) {
                Files.move(move.getKey(), move.getValue(), StandardCopyOption.ATOMIC_MOVE);
            }
        } finally {
            for (Path draft : targets.keySet()) {
                Drafts.discard(draft);
            }
        }
    }

    /** Before 17.0.14, Java's own way refuses a symbolic link to a folder, such as macOS's {@code /tmp}. */
    public static Path ensureFolder(Path folder) throws IOException {
        return Files.isDirectory(folder) ? folder : Files.createDirectories(folder);
    }

    private static Path targetOf(Path file) throws IOException {
        Path target = follow(file.toAbsolutePath());
        boolean exists = Files.exists(target);
        if (exists && !Files.isRegularFile(target)) {
            throw new FileSystemException(file.toString(), null, "it is a folder or a device, not a file");
        }
        if (exists && !Files.isWritable(target)) {
            throw new AccessDeniedException(file.toString());
        }
        return target;
    }

    private static void fill(Path draft, Path target, Content content) throws IOException {
        if (Files.exists(target)) {
            Files.copy(target, draft, StandardCopyOption.COPY_ATTRIBUTES);
            Files.setLastModifiedTime(draft, FileTime.from(Instant.now()));
        }
        try (var out = new BufferedOutputStream(Files.newOutputStream(draft))) {
            content.writeTo(out);
        }
        Drafts.force(draft);
    }

    /** Unlike {@link Path#toRealPath}, this also follows a link to a file that is yet to be made. */
    private static Path follow(Path file) throws IOException {
        try {
            return Files.isSymbolicLink(file) ? file.toRealPath() : file;
        } catch (NoSuchFileException e) {
            return follow(file.resolveSibling(Files.readSymbolicLink(file)));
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
