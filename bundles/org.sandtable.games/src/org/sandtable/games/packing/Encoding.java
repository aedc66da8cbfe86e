package org.sandtable.games.packing;

import java.util.ArrayDeque;
import java.util.Arrays;

/**
 * What steps cost, and how they are written. Single bits are gathered into bytes of their own, each placed where an
 * unpacker first needs it, so that literals never have to be shifted.
 */
final class Encoding {
    private final byte[] out;
    private int size;
    private int bitsAt;
    private int nextBit;

    private Encoding(int bits) {
        out = new byte[(bits + copyBits(0, 2)) / Byte.SIZE + 1];
    }

    static int literalBits(int length) {
        return 1 + numberBits(length) + length * Byte.SIZE;
    }

    static int repeatBits(int length) {
        return 1 + numberBits(length);
    }

    static int copyBits(int distance, int length) {
        return 1 + numberBits((distance >> Byte.SIZE) + 1) + Byte.SIZE + numberBits(length - 1);
    }

    private static int numberBits(int number) {
        return 2 * (Integer.SIZE - Integer.numberOfLeadingZeros(number)) - 1;
    }

    static byte[] of(byte[] input, Step last) {
        var steps = new ArrayDeque<Step>();
        for (Step step = last; step != Step.START; step = step.before()) {
            steps.push(step);
        }
        var encoding = new Encoding(last.bits());
        steps.forEach(step -> encoding.write(step, input));
        // A copy from nowhere is the end.
        encoding.beginCopy(0);
        return Arrays.copyOf(encoding.out, encoding.size);
    }

    private void write(Step step, byte[] input) {
        if (step.kind() == Step.Kind.COPY) {
            beginCopy(step.distance());
            number(step.length() - 1);
            return;
        }
        if (step.before() != Step.START) {
            bit(false);
        }
        number(step.length());
        if (step.kind() == Step.Kind.LITERALS) {
            System.arraycopy(input, step.before().end(), out, size, step.length());
            size += step.length();
        }
    }

    private void beginCopy(int distance) {
        bit(true);
        number((distance >> Byte.SIZE) + 1);
        out[size++] = (byte) distance;
    }

    /** Elias's gamma code, interlaced: a 1 announces each digit after the first, and a 0 ends them. */
    private void number(int number) {
        for (int digit = Integer.highestOneBit(number) >> 1; digit > 0; digit >>= 1) {
            bit(true);
            bit((number & digit) != 0);
        }
        bit(false);
    }

    private void bit(boolean set) {
        if (nextBit == 0) {
            bitsAt = size++;
            nextBit = 0x80;
        }
        out[bitsAt] |= (byte) (set ? nextBit : 0);
        nextBit >>= 1;
    }
}
