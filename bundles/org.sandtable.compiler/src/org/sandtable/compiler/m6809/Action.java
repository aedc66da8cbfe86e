package org.sandtable.compiler.m6809;

import java.util.Set;
import org.sandtable.compiler.assembly.Item;

/**
 * An instruction, with what it does to the registers. Sets are as {@link Register#parts} gives them. The flags count as
 * one register, CC, since generated code uses the flags before any other instruction changes one.
 */
sealed interface Action extends Item permits Step, Jump, Call {
    Set<Register> reads();

    Set<Register> writes();

    /** Whether N and Z are left as a test of this register would set them. */
    default boolean tests(Register register) {
        return false;
    }

    /** The last so many bytes of a number, the highest first. */
    static byte[] bytes(int size, long bits) {
        var bytes = new byte[size];
        for (int i = 0; i < size; i++) {
            bytes[i] = (byte) (bits >> 8 * (size - 1 - i));
        }
        return bytes;
    }
}
