package org.sandtable.debug.recording;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.sandtable.games.AtomicFile;

/** A zip file held in memory, as bytes by name. Nothing in it is ever written out as a file. */
final class Archive {
    private static final int MOST_MEGABYTES = 32;
    private static final int MOST_BYTES = MOST_MEGABYTES << 20;
    private static final int MOST_ENTRIES = 1000;

    private Archive() {}

    static byte[] pack(Map<String, byte[]> entries) throws IOException {
        if (entries.size() > MOST_ENTRIES
                || entries.values().stream().mapToLong(bytes -> bytes.length).sum() > MOST_BYTES) {
            throw new IOException("a recording holds at most " + MOST_MEGABYTES + " MB");
        }
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
        return bytes.toByteArray();
    }

    /** A file that is no zip has no entries. */
    static Map<String, byte[]> unpack(Path file) throws RecordingException {
        var entries = new TreeMap<String, byte[]>();
        int room = MOST_BYTES;
        int count = 0;
        try (InputStream in = Files.newInputStream(file);
                var zip = new ZipInputStream(new BufferedInputStream(in))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                byte[] bytes = zip.readNBytes(room + 1);
                room -= bytes.length;
                if (room < 0 || ++count > MOST_ENTRIES) {
                    throw new RecordingException("This is larger than a recording can be, which is " + MOST_MEGABYTES
                            + " MB in " + MOST_ENTRIES + " parts");
                }
                entries.put(entry.getName(), bytes);
            }
        } catch (ZipException | EOFException | IllegalArgumentException e) {
            throw new RecordingException("This recording is damaged, or has been cut short", e);
        } catch (IOException e) {
            throw new RecordingException("This file cannot be read: " + AtomicFile.reasonFor(e), e);
        }
        return entries;
    }
}
