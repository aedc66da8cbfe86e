package org.sandtable.machine.coco;

import java.util.BitSet;

/**
 * Spares the CPU from decoding an instruction twice. It forgets them all when a byte of one is written, or other memory
 * is mapped where one was, so a program cannot tell that it is there. It is no part of a snapshot.
 */
final class InstructionCache {
    private final BitSet addresses = new BitSet();
    private int slotsWithCode;

    // These stay empty in a board that never runs.
    private Instruction[] byAddress = {};
    private boolean[] placesWithCode = {};

    /** Null unless it is known. */
    Instruction at(int address) {
        return address < byAddress.length ? byAddress[address] : null;
    }

    /** The table that {@link #at} reads, for a loop to hold on to. It is whole once an instruction has been decoded. */
    Instruction[] byAddress() {
        return byAddress;
    }

    /** One that runs on into ROM or the I/O page is not kept. */
    void keep(int address, Instruction instruction, Memory memory) {
        if (byAddress.length == 0) {
            byAddress = new Instruction[0x10000];
            placesWithCode = new boolean[Memory.SIZE];
        }
        for (int at = address; at != instruction.end; at++) {
            int place = memory.locate(at);
            if (place < 0) {
                return;
            }
            placesWithCode[place] = true;
            slotsWithCode |= 1 << at / Memory.BLOCK_SIZE;
        }
        byAddress[address] = instruction;
        addresses.set(address);
    }

    void written(int place) {
        if (place < placesWithCode.length && placesWithCode[place]) {
            placesWithCode[place] = false;
            clear();
        }
    }

    void remapped(int slot) {
        if ((slotsWithCode >> slot & 1) != 0) {
            clear();
        }
    }

    private void clear() {
        for (int address = addresses.nextSetBit(0); address >= 0; address = addresses.nextSetBit(address + 1)) {
            byAddress[address] = null;
        }
        addresses.clear();
        slotsWithCode = 0;
    }
}
