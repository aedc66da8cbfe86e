package org.sandtable.disk.rsdos;

import java.util.Arrays;
import java.util.Set;
import org.sandtable.disk.DiskException;

/** A dump of sectors, after a header that is usually left out. Only the first side is seen, as under RS-DOS. */
public final class JvcImage {
    private static final int STANDARD_SIZE = 35 * Sector.PER_TRACK * Sector.SIZE;
    private static final Set<Integer> TRACK_COUNTS = Set.of(35, 40, 80);

    /** Sectors a track, sides, size code, first sector and attribute flag. A short header leaves the rest so. */
    private static final byte[] STANDARD_HEADER = {Sector.PER_TRACK, 1, 1, 1, 0};

    private static final int SIDES = 1;

    private final byte[] bytes;
    private final int sides;

    private JvcImage(byte[] bytes, int sides) {
        this.bytes = bytes;
        this.sides = sides;
    }

    /** Takes a copy of a disk image. Its last track may be cut short. */
    public static JvcImage of(byte[] image) throws DiskException {
        byte[] header = STANDARD_HEADER.clone();
        System.arraycopy(image, 0, header, 0, Math.min(image.length % Sector.SIZE, header.length));
        int sides = header[SIDES];
        header[SIDES] = 1;
        if (sides < 1 || sides > 2 || !Arrays.equals(header, STANDARD_HEADER)) {
            throw wrongSize(image, ", and no JVC header for 18 sectors of 256 bytes accounts for the difference");
        }
        int sectorsPerCylinder = sides * Sector.PER_TRACK;
        if (!TRACK_COUNTS.contains((image.length / Sector.SIZE + sectorsPerCylinder - 1) / sectorsPerCylinder)) {
            throw wrongSize(image, "");
        }
        return new JvcImage(image.clone(), sides);
    }

    /** Whether a file has the size, and the header if any, of a disk. */
    public static boolean recognises(byte[] image) {
        try {
            of(image);
            return true;
        } catch (DiskException ofAnotherSize) {
            return false;
        }
    }

    static JvcImage blank() {
        byte[] bytes = new byte[STANDARD_SIZE];
        Arrays.fill(bytes, (byte) 0xFF);
        return new JvcImage(bytes, 1);
    }

    public boolean holds(Sector sector) {
        return sector.track() >= 0
                && sector.number() >= 1
                && sector.number() <= Sector.PER_TRACK
                && offset(sector) < bytes.length;
    }

    public byte[] read(Sector sector) {
        return Arrays.copyOfRange(bytes, offset(sector), offset(sector) + Sector.SIZE);
    }

    /** A new image, in which the sector begins with these bytes. */
    public JvcImage with(Sector sector, byte[] data) {
        var changed = new JvcImage(bytes(), sides);
        changed.write(sector, 0, data);
        return changed;
    }

    /** A copy of the whole image, with its header if it came with one. */
    public byte[] bytes() {
        return bytes.clone();
    }

    void write(Sector sector, int from, byte[] data) {
        System.arraycopy(data, 0, bytes, offset(sector) + from, data.length);
    }

    private int offset(Sector sector) {
        int index = sector.track() * sides * Sector.PER_TRACK + sector.number() - 1;
        return bytes.length % Sector.SIZE + index * Sector.SIZE;
    }

    private static DiskException wrongSize(byte[] image, String more) {
        return new DiskException("The image is the wrong size: it has " + image.length
                + " bytes, where a Color Computer disk has " + STANDARD_SIZE + more);
    }
}
