package org.sandtable.machine.coco;

/** The 64K that the CPU sees. Addresses have 16 bits and values 8. */
interface Bus {
    int read(int address);

    void write(int address, int value);

    int readWord(int address);

    void writeWord(int address, int value);

    /** What the {@link Decoder} makes of the bytes that begin there. */
    Instruction decode(int address);
}
