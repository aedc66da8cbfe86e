package org.sandtable.machine.ti;

import java.nio.ByteBuffer;
import java.util.HexFormat;
import org.sandtable.machine.HaltSignal;

/**
 * A stand-in for the disk controller card at CRU >1100. Its ROM is our own: a standard header that lists one device,
 * DSK1, whose routine writes to a trap address and so hands the call to {@link DiskService}.
 */
final class DiskController {
    static final int CRU_BASE = 0x1100;

    private static final int CRU_BITS = 0x80;
    private static final int ROM_START = 0x4000;
    private static final int TRAP = 0x4022;
    private static final ByteBuffer ROM = ByteBuffer.wrap(HexFormat.of()
            .parseHex(String.join(
                    "",
                    "AA01000000000000", // >4000 a valid header, version 1; no power-up routines or programs
                    "4010000000000000", // >4008 the device list; no subprograms or interrupt routines
                    "0000401A", // >4010 the last device, and its routine
                    "0444534B3100", // >4014 DSK1
                    "04E04022", // >401A CLR @TRAP
                    "05CB", // >401E INCT R11, to say that the call was taken
                    "045B", // >4020 B *R11
                    "0000"))); // >4022 TRAP

    private final Runnable service;
    private boolean selected;

    DiskController(Runnable service) {
        this.service = service;
    }

    void copyFrom(DiskController other) {
        selected = other.selected;
    }

    void writeCru(int bit, boolean on) {
        int offset = bit - CRU_BASE / 2;
        if (offset == 0) {
            selected = on;
        } else if (offset > 0 && offset < CRU_BITS) {
            throw HaltSignal.fault("The program set CRU bit %d of the disk controller, which is not emulated", offset);
        }
    }

    /** A search for a device reads the first word of every slot, fitted or not. */
    boolean answersAt(int address) {
        return address >= ROM_START && address < ROM_START + (selected ? ROM.capacity() : 2);
    }

    int read(int address) {
        return selected ? ROM.getChar(address - ROM_START & ~1) : 0;
    }

    boolean isTrap(int address) {
        return selected && address == TRAP;
    }

    void serve() {
        service.run();
    }
}
