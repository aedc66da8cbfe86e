package org.sandtable.machine.coco;

import org.sandtable.disk.DiskException;
import org.sandtable.disk.rsdos.JvcImage;
import org.sandtable.disk.rsdos.Sector;

/** Drive 0, with the things that a person, or bad luck, can do to the disk in it. */
public final class DiskDrive {
    static final long TURN = Clock.micros(200_000);

    private static final int LAST_TRACK = 39;
    private static final long NO_LIMIT = Long.MAX_VALUE;

    /** DSKINI lays a track's sectors five places apart. */
    private static final int INTERLEAVE = 5;

    /** Replaced rather than changed, so that snapshots share it. Null until a disk is first inserted. */
    private JvcImage disk;

    private boolean loaded;
    private boolean writeProtected;
    private long writesLeft = NO_LIMIT;
    private int head;

    DiskDrive() {}

    public void insert(byte[] image) throws DiskException {
        disk = JvcImage.of(image);
        loaded = true;
    }

    /** Takes the disk out. {@link Coco3#disk} still gives it, so that it can be put back. */
    public void eject() {
        loaded = false;
    }

    public void setWriteProtected(boolean writeProtected) {
        this.writeProtected = writeProtected;
    }

    /** Lets this many more sectors be written. Later writes change nothing, and end with a write fault. */
    public void failWritesAfter(int sectors) {
        writesLeft = sectors;
    }

    byte[] image() {
        return disk == null ? new byte[0] : disk.bytes();
    }

    boolean isLoaded() {
        return loaded;
    }

    boolean isWriteProtected() {
        return writeProtected;
    }

    int head() {
        return head;
    }

    void step(int tracks) {
        head = Math.max(0, Math.min(LAST_TRACK, head + tracks));
    }

    boolean holds(int sector) {
        return disk.holds(new Sector(head, sector));
    }

    /** When the sector's address next comes under the head. */
    static long arrivalOf(int sector, long after) {
        long angle = (sector - 1) * INTERLEAVE % Sector.PER_TRACK * TURN / Sector.PER_TRACK;
        return after + Math.floorMod(angle - after, TURN);
    }

    byte[] read(int sector) {
        return disk.read(new Sector(head, sector));
    }

    /** Returns whether the bytes reached the disk. */
    boolean write(int sector, byte[] data) {
        if (writesLeft <= 0 || !loaded || !holds(sector)) {
            return false;
        }
        writesLeft--;
        disk = disk.with(new Sector(head, sector), data);
        return true;
    }

    void copyFrom(DiskDrive other) {
        disk = other.disk;
        loaded = other.loaded;
        writeProtected = other.writeProtected;
        writesLeft = other.writesLeft;
        head = other.head;
    }
}
