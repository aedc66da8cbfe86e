package org.sandtable.games;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.sandtable.games.wargame.SavedGames;

/** Writes a disk image over whatever was there, without losing a player's saved games unawares. */
public final class DiskExport {
    /** Far above any disk of either computer, so that a wrong file need not be read. */
    public static final int LARGEST_DISK = 2 << 20;

    private DiskExport() {}

    /** @return a sentence for each saved game in the old file that could not be kept */
    public static List<String> write(byte[] disk, Path file) throws IOException {
        var carried = over(disk, file);
        AtomicFile.write(file, carried.image());
        return carried.warnings();
    }

    /** What {@link #write} would write. */
    public static SavedGames.Carried over(byte[] disk, Path file) throws IOException {
        boolean mayHoldSaves = Files.isRegularFile(file) && Files.size(file) <= LARGEST_DISK;
        return SavedGames.carryOver(mayHoldSaves ? Files.readAllBytes(file) : new byte[0], disk);
    }
}
