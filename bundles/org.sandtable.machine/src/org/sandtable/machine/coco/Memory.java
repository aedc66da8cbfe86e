package org.sandtable.machine.coco;

import java.util.Arrays;
import java.util.Random;
import java.util.function.IntConsumer;

/** 128K of RAM in blocks of 8K, behind the GIME's memory management unit. */
final class Memory {
    static final int SIZE = 0x20000;
    static final int IO_PAGE = 0xFF00;

    static final int BLOCK_SIZE = 0x2000;
    private static final int SLOTS = 8;
    private static final int PAGE_SIZE = 0x100;
    private static final int NOT_RAM = -PAGE_SIZE;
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

    /** Where each 256 bytes of the CPU's addresses begin in RAM at present. */
    private final int[] pages = new int[0x100];

    private final IntConsumer remapped;
    private int init0;
    private int task;
    private boolean allRam = true;

    /** @param remapped is told of each slot in which the CPU may now see other bytes */
    Memory(IntConsumer remapped) {
        this.remapped = remapped;
        Arrays.setAll(blocks, index -> FIRST_UNMAPPED_BLOCK + index % SLOTS);
        remap();
    }

    /** Fills RAM with noise, which in the top four blocks stands for BASIC. */
    void fillAsUnderBasic(long seed) {
        new Random(seed).nextBytes(ram);
        Arrays.fill(basic, -1L);
    }

    /** The place in RAM of a CPU address; negative where the CPU sees ROM or the I/O page. */
    int locate(int address) {
        return pages[address >> 8 & 0xFF] | address & 0xFF;
    }

    /** As {@link #locate}, but also negative if the next byte may lie elsewhere. */
    int locateWord(int address) {
        return (address & 0xFF) == 0xFF ? NOT_RAM : locate(address);
    }

    /** Places beyond 128K wrap round, as the GIME's do. */
    int read(int place) {
        return ram[place & SIZE - 1] & 0xFF;
    }

    void read(int place, byte[] into, int offset, int count) {
        int from = place & SIZE - 1;
        int beforeWrap = Math.min(count, SIZE - from);
        System.arraycopy(ram, from, into, offset, beforeWrap);
        if (beforeWrap < count) {
            System.arraycopy(ram, 0, into, offset + beforeWrap, count - beforeWrap);
        }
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
        remap(index % SLOTS);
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
            remap(slot);
        }
    }

    private void remap(int slot) {
        int block = (init0 & MMU_ENABLED) != 0 ? blocks[task * SLOTS + slot] : FIRST_UNMAPPED_BLOCK + slot;
        boolean isRom = block >= FIRST_ROM_BLOCK && !allRam;
        for (int offset = 0; offset < BLOCK_SIZE; offset += PAGE_SIZE) {
            pages[(slot * BLOCK_SIZE + offset) / PAGE_SIZE] = isRom ? NOT_RAM : block * BLOCK_SIZE % SIZE + offset;
        }
        if ((init0 & VECTOR_PAGE_FIXED) != 0) {
            pages[VECTOR_PAGE / PAGE_SIZE] = SIZE - 0x10000 + VECTOR_PAGE;
        }
        pages[IO_PAGE / PAGE_SIZE] = NOT_RAM;
        remapped.accept(slot);
    }
}
