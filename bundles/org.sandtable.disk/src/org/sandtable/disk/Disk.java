package org.sandtable.disk;

import java.util.List;

/** A file system on a sector image in memory. An operation that fails changes nothing. */
public interface Disk {
    /** The catalogue, in the disk's own order. */
    List<DiskFile> files() throws DiskException;

    byte[] read(String name) throws DiskException;

    /** The size of the largest new file that would fit. */
    int freeBytes();

    /** A copy of the sector image. */
    byte[] image();
}
