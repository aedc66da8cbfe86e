package org.sandtable.disk.rsdos;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The table on track 17 that chains a file's granules, each of them half a track. */
final class Granules {
    static final Sector TABLE = new Sector(17, 2);
    static final int SECTORS = 9;
    static final int BYTES = SECTORS * Sector.SIZE;

    /** Those of Disk BASIC's own 35 tracks. */
    static final int STANDARD_COUNT = 68;

    // The table gives each granule's successor, or one of these.
    static final int LAST = 0xC0; // plus the sectors in use
    static final int FREE = 0xFF;

    private final JvcImage image;
    private final int[] next;

    /** Patched versions of Disk BASIC use 40 or 80 tracks. The plain one has zeros in the table for those past 35. */
    Granules(JvcImage image) {
        this.image = image;
        byte[] table = image.read(TABLE);
        int room = Math.max(STANDARD_COUNT, Math.min(2 * (image.tracks() - 1), LAST));
        boolean extended = IntStream.range(STANDARD_COUNT, room).anyMatch(granule -> table[granule] != 0);
        next = IntStream.range(0, extended ? room : STANDARD_COUNT)
                .map(granule -> table[granule] & 0xFF)
                .toArray();
    }

    int count() {
        return next.length;
    }

    int after(int granule) {
        return next[granule];
    }

    /** Those whose entry in the table means nothing. */
    IntStream garbled() {
        return IntStream.range(0, count())
                .filter(granule -> next[granule] >= count() && next[granule] != FREE && !isLast(next[granule]));
    }

    /** Whether most of it could be a table, in which no two granules have the same successor. */
    boolean isPlausible() {
        long ends =
                Arrays.stream(next).filter(each -> each == FREE || isLast(each)).count();
        long links =
                Arrays.stream(next).filter(each -> each < count()).distinct().count();
        return 4 * (ends + links) >= 3 * count();
    }

    int[] free() {
        return IntStream.range(0, count())
                .filter(granule -> next[granule] == FREE && image.holds(sector(granule, SECTORS - 1)))
                .toArray();
    }

    static Sector sector(int granule, int index) {
        int track = granule / 2;
        return new Sector(track < TABLE.track() ? track : track + 1, granule % 2 * SECTORS + index + 1);
    }

    static boolean isLast(int next) {
        return next >= LAST && next <= LAST + SECTORS;
    }
}
