package org.sandtable.machine.coco;

import java.util.Arrays;
import java.util.Random;

/** 128K of RAM in blocks of 8K, behind the GIME's memory management unit. */
final class Memory {
    static final int SIZE = 0x20000;
    static final int IO_PAGE = 0xFF00;

    /** What {@link #locate} gives for an address where the CPU would see ROM. */
    static final int ROM = -1;

    static final int BLOCK_SIZE = 0x2000;
    private static final int SLOTS = 8;
    private static final int FIRST_UNMAPPED_BLOCK = 0x38;
    private static final int FIRST_ROM_BLOCK = 0x3C;
    private static final int VECTOR_PAGE = 0xFE00;
    private static final int BASIC_COPY = FIRST_ROM_BLOCK * BLOCK_SIZE % SIZE;

    private static final int MMU_ENABLED = 0x40;
    private static final int VECTOR_PAGE_FIXED = 0x08;

    private final byte[] ram = new byte[SIZE];

    /** A bit for each byte of RAM that would still hold BASIC's copy of itself. */
    private final long[] basic = new long[(SIZE - BASIC_COPY) / Long.SIZE];

    /** $FFA0-$FFAF: a block for each slot of the two tasks. */
    private final int[] blocks = new int[2 * SLOTS];

    /** Where each slot begins in RAM at present, or {@link #ROM}. */
    private final int[] slots = new int[SLOTS];

    private int init0;
    private int task;
    private boolean allRam = true;

    Memory() {
        Arrays.setAll(blocks, index -> FIRST_UNMAPPED_BLOCK + index % SLOTS);
        remap();
    }

    /** Fills RAM with noise, which in the top four blocks stands for BASIC. */
    void fillAsUnderBasic(long seed) {
        new Random(seed).nextBytes(ram);
        Arrays.fill(basic, -1L);
    }

    /** The place in RAM of a CPU address below the I/O page, or {@link #ROM}. */
    int locate(int address) {
        if (address >= VECTOR_PAGE && (init0 & VECTOR_PAGE_FIXED) != 0) {
            return SIZE - 0x10000 + address;
        }
        return slots[address >> 13] | address & BLOCK_SIZE - 1;
    }

    /** Places beyond 128K wrap round, as the GIME's do. */
    int read(int place) {
        return ram[place & SIZE - 1] & 0xFF;
    }

    void write(int place, int value) {
        ram[place] = (byte) value;
        if (place >= BASIC_COPY) {
            basic[(place - BASIC_COPY) >> 6] &= ~(1L << place);
        }
    }

    boolean holdsBasic(int place) {
        return place >= BASIC_COPY && (basic[(place - BASIC_COPY) >> 6] & 1L << place) != 0;
    }

    int block(int index) {
        return blocks[index];
    }

    void setBlock(int index, int block) {
        blocks[index] = block & 0x3F;
        remap();
    }

    void setInit0(int value) {
        init0 = value;
        remap();
    }

    void setTask(int task) {
        this.task = task;
        remap();
    }

    void setAllRam(boolean allRam) {
        this.allRam = allRam;
        remap();
    }

    void copyFrom(Memory other) {
        System.arraycopy(other.ram, 0, ram, 0, SIZE);
        System.arraycopy(other.basic, 0, basic, 0, basic.length);
        System.arraycopy(other.blocks, 0, blocks, 0, blocks.length);
        init0 = other.init0;
        task = other.task;
        allRam = other.allRam;
        remap();
    }

    private void remap() {
        for (int slot = 0; slot < SLOTS; slot++) {
            int block = (init0 & MMU_ENABLED) != 0 ? blocks[task * SLOTS + slot] : FIRST_UNMAPPED_BLOCK + slot;
            slots[slot] = block >= FIRST_ROM_BLOCK && !allRam ? ROM : block * BLOCK_SIZE % SIZE;
        }
    }
}
