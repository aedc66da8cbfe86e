package org.sandtable.disk;

/** A disk image cannot be read, or cannot take a file. The message gives the reason in words fit for the user. */
public class DiskException extends Exception {
    private static final long serialVersionUID = 1L;

    public DiskException(String reason) {
        super(reason);
    }
}
