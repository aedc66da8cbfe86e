package org.sandtable.disk;

import java.util.List;
import org.sandtable.disk.rsdos.RsDosDisk;

/** A file system on a sector image in memory. An operation that fails changes nothing. */
public interface Disk {
    /** Checks the whole file system, and works on a copy of the image. */
    static Disk open(byte[] image) throws DiskException {
        return TiDisk.recognises(image) ? TiDisk.open(image) : RsDosDisk.of(image);
    }

    /** The catalogue, in the disk's own order. */
    List<DiskFile> files();

    byte[] read(String name) throws DiskException;

    /** Stores a new file of plain bytes. */
    void add(String name, byte[] contents) throws DiskException;

    /** The size of the largest new file that would fit. */
    int freeBytes();

    /** A copy of the sector image. */
    byte[] image();
}
