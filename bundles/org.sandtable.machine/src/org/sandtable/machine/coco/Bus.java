package org.sandtable.machine.coco;

/** The 64K that the CPU sees. Addresses have 16 bits and values 8. */
interface Bus {
    int read(int address);

    void write(int address, int value);

    /** Reads the first byte of an instruction. */
    int readOpcode(int address);
}
