package org.sandtable.machine.ti;

import java.util.BitSet;
import java.util.Random;

/**
 * What the 64K address space stores, apart from devices and timing: the scratchpad, the 32K expansion, and those words
 * of the console's ROM that have been poked in. Word accesses ignore the lowest address bit, as the CPU's do.
 */
final class Memory {
    private static final int ROM_END = 0x2000;

    private final char[] words = new char[0x8000];
    private final BitSet suppliedRom = new BitSet();

    /** Of the eight 8K blocks, the expansion has those at >2000, >A000, >C000 and >E000. */
    static boolean isExpansion(int address) {
        return (0b1110_0010 >> (address >> 13) & 1) != 0;
    }

    /** The 256 bytes at >8300 also answer at >8000, >8100 and >8200. */
    static boolean isScratchpad(int address) {
        return address >> 10 == 0x8000 >> 10;
    }

    static boolean isRom(int address) {
        return address < ROM_END;
    }

    void fillWithNoise(Random noise) {
        for (int address = 0; address < 0x10000; address += 2) {
            if (isExpansion(address) || isScratchpad(address)) {
                setWord(unmirrored(address), noise.nextInt());
            }
        }
    }

    void copyFrom(Memory other) {
        System.arraycopy(other.words, 0, words, 0, words.length);
        suppliedRom.clear();
        suppliedRom.or(other.suppliedRom);
    }

    static int unmirrored(int address) {
        return isScratchpad(address) ? address | 0x0300 : address;
    }

    int word(int address) {
        return words[address >> 1 & 0x7FFF];
    }

    void setWord(int address, int value) {
        words[address >> 1 & 0x7FFF] = (char) value;
    }

    boolean isSuppliedRom(int address) {
        return suppliedRom.get(address >> 1);
    }

    int peek(int address) {
        return word(unmirrored(address)) >> shiftOf(address) & 0xFF;
    }

    void poke(int address, int value) {
        if (isRom(address)) {
            suppliedRom.set(address >> 1);
        } else if (!isExpansion(address) && !isScratchpad(address)) {
            return;
        }
        int cell = unmirrored(address);
        setWord(cell, word(cell) & ~(0xFF << shiftOf(address)) | (value & 0xFF) << shiftOf(address));
    }

    private static int shiftOf(int address) {
        return (address & 1) == 0 ? 8 : 0;
    }
}
