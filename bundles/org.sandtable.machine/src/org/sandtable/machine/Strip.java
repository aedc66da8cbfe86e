package org.sandtable.machine;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;

/**
 * A few whole lines of a picture, painted two pixels at a time and then copied into it. Java has no such store to an
 * array of ints, and the stores are what drawing costs.
 */
public final class Strip {
    private static final ByteOrder ORDER = ByteOrder.LITTLE_ENDIAN;
    private static final VarHandle PAIRS = MethodHandles.byteArrayViewVarHandle(long[].class, ORDER);

    private final byte[] bytes;
    private final IntBuffer pixels;

    /** @param length an even number of pixels */
    public Strip(int length) {
        bytes = new byte[length * Integer.BYTES];
        pixels = ByteBuffer.wrap(bytes).order(ORDER).asIntBuffer();
    }

    public static long pair(int left, int right) {
        return (long) right << Integer.SIZE | left;
    }

    public void paint(int leftPixel, long pair) {
        PAIRS.set(bytes, leftPixel * Integer.BYTES, pair);
    }

    public void fill(int rgb) {
        for (int pixel = 0; pixel < pixels.capacity(); pixel += 2) {
            paint(pixel, pair(rgb, rgb));
        }
    }

    public void copyTo(int[] picture, int start) {
        pixels.get(0, picture, start, pixels.capacity());
    }
}
