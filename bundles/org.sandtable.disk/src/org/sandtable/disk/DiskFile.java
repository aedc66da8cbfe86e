package org.sandtable.disk;

/** A line of a disk's catalogue. The type is spelt as the computer's own catalogue shows it; the size is in bytes. */
public record DiskFile(String name, String type, int size) {}
