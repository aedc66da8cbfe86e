package org.sandtable.games.cache;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;
import org.sandtable.games.AtomicFile;

/**
 * A folder of tables, each named by the digest of its key. Any processes may share it. Whatever goes wrong with
 * it, a value is only missing.
 *
 * @param capacity in bytes; beyond it, the values that have lain unused for longest go
 */
record TableFolder(Path folder, long capacity) {
    /** What even the smallest file counts for, in bytes, so that their number is bounded too. */
    static final int LEAST_CHARGE = 64 << 10;

    private record Kept(File file, long lastUsed, long size) {}

    <T extends Record> Optional<T> find(Record key, Class<T> type) {
        Path file = fileOf(key);
        try {
            var content = ByteBuffer.wrap(Files.readAllBytes(file));
            if (content.getInt() != checksum(file, content.slice())) {
                return Optional.empty();
            }
            file.toFile().setLastModified(System.currentTimeMillis());
            return Optional.of(TableReader.read(content, type));
        } catch (IOException | ReflectiveOperationException | RuntimeException absentOrDamaged) {
            return Optional.empty();
        }
    }

    void keep(Record key, Record value) {
        Path file = fileOf(key);
        byte[] table = TableWriter.write(value);
        var content = ByteBuffer.allocate(Integer.BYTES + table.length)
                .putInt(checksum(file, ByteBuffer.wrap(table)))
                .put(table);
        try {
            AtomicFile.write(file, content.array());
            trim();
        } catch (IOException unwritable) {
            // Whoever needs the value next will make it again.
        }
    }

    private Path fileOf(Record key) {
        try {
            byte[] digest = MessageDigest.getInstance("SHA-256").digest(TableWriter.write(key));
            return folder.resolve(HexFormat.of().formatHex(digest));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java has SHA-256", e);
        }
    }

    /** The name counts, so that a whole value under another's name is damaged too. */
    private static int checksum(Path file, ByteBuffer table) {
        var sum = new CRC32();
        sum.update(HexFormat.of().parseHex(String.valueOf(file.getFileName())));
        sum.update(table);
        return (int) sum.getValue();
    }

    /** A {@link File} does not mind if another process has just taken it away. */
    private void trim() throws IOException {
        List<Kept> newestFirst;
        try (var files = Files.list(folder)) {
            newestFirst = files.map(Path::toFile)
                    .map(file -> new Kept(file, file.lastModified(), file.length()))
                    .sorted(Comparator.comparingLong(Kept::lastUsed).reversed())
                    .toList();
        }
        long total = 0;
        for (Kept kept : newestFirst) {
            total += Math.max(kept.size(), LEAST_CHARGE);
            if (total > capacity) {
                kept.file().delete();
            }
        }
    }
}
