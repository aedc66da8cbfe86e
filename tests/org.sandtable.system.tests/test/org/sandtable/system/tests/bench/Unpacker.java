package org.sandtable.system.tests.bench;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Reads packed segments by the manual's description, and joins what they hold. */
final class Unpacker {
    private final ByteBuffer in;
    private final ByteBuffer out = ByteBuffer.allocate(1 << Short.SIZE);
    private int bits;
    private int bitsLeft;

    Unpacker(ByteBuffer in) {
        this.in = in;
    }

    /** The segment's address has been read. */
    void unpackSegment() {
        bitsLeft = 0;
        literals();
        boolean afterLiterals = true;
        int distance = 0;
        while (true) {
            if (bit()) {
                distance = number() - 1 << Byte.SIZE | in.get() & 0xFF;
                if (distance == 0) {
                    return;
                }
                copy(distance, number() + 1);
                afterLiterals = false;
            } else if (afterLiterals) {
                copy(distance, number());
                afterLiterals = false;
            } else {
                literals();
                afterLiterals = true;
            }
        }
    }

    byte[] bytes() {
        return Arrays.copyOf(out.array(), out.position());
    }

    private void literals() {
        for (int left = number(); left > 0; left--) {
            out.put(in.get());
        }
    }

    private void copy(int distance, int length) {
        for (int i = 0; i < length; i++) {
            out.put(out.get(out.position() - distance));
        }
    }

    private int number() {
        int number = 1;
        while (bit()) {
            number = 2 * number + (bit() ? 1 : 0);
        }
        return number;
    }

    private boolean bit() {
        if (bitsLeft == 0) {
            bits = in.get();
            bitsLeft = Byte.SIZE;
        }
        return (bits >> --bitsLeft & 1) != 0;
    }
}
