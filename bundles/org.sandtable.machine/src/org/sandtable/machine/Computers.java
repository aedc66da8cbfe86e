package org.sandtable.machine;

import org.sandtable.disk.DiskException;
import org.sandtable.disk.TiDisk;
import org.sandtable.machine.coco.Coco3;
import org.sandtable.machine.ti.Ti99;

/** Finds the computer that a disk is for. */
public final class Computers {
    private Computers() {}

    /** A TI disk carries a mark and an RS-DOS disk has none, so whatever lacks the mark is tried on the CoCo. */
    public static Computer boot(byte[] image) throws DiskException {
        return TiDisk.recognises(image) ? Ti99.boot(image) : Coco3.boot(image);
    }
}
