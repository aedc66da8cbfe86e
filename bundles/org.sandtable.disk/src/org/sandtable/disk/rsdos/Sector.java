package org.sandtable.disk.rsdos;

/** A sector as the disk controller names it: tracks are numbered from 0, and the sectors of a track from 1. */
public record Sector(int track, int number) {
    public static final int SIZE = 256;
    public static final int PER_TRACK = 18;
}
