package org.sandtable.disk;

import java.util.Random;

/** Contents for a file. The same size gives the same bytes, so a test can tell what it should read back. */
public final class Noise {
    private Noise() {}

    public static byte[] noise(int size) {
        byte[] bytes = new byte[size];
        new Random(size).nextBytes(bytes);
        return bytes;
    }
}
