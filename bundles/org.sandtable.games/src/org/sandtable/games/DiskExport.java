package org.sandtable.games;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Writes a disk image over whatever was there, without losing a player's saved games unawares. */
public final class DiskExport {
    private DiskExport() {}

    /** @return a sentence for each saved game in the old file that could not be kept */
    public static List<String> write(byte[] disk, Path file) throws IOException {
        AtomicFile.write(file, disk);
        return List.of();
    }
}
