package org.sandtable.machine.ti;

import org.sandtable.machine.HaltSignal;
import org.sandtable.machine.WaitLoop;

/**
 * The console's wiring as the CPU sees it: who answers at each memory and CRU address, and how long that takes. Only
 * the ROM and the scratchpad are 16 bits wide. The rest is reached a byte at a time, for four more cycles a word.
 */
final class Bus {
    private static final int WAIT_STATES = 4;

    /** The sound generator holds the CPU while it takes a byte. */
    private static final int SOUND_STALL = 24;

    // The ports lie 1K apart, and are on the upper half of the data bus.
    private static final int PORT_MASK = 0xFC00;
    private static final int SOUND = 0x8400;
    private static final int VDP_READ = 0x8800;
    private static final int VDP_WRITE = 0x8C00;
    private static final int VDP_CONTROL_BIT = 2;

    private static final int CRU_MASK = 0xFFF;

    final WaitLoop waitLoop = new WaitLoop();
    private final Memory memory;
    private final Tms9918a vdp;
    private final SoundTrack sound;
    private final Tms9901 io;
    private final DiskController disk;
    private long cycles;

    Bus(Memory memory, Tms9918a vdp, SoundTrack sound, Tms9901 io, DiskController disk) {
        this.memory = memory;
        this.vdp = vdp;
        this.sound = sound;
        this.io = io;
        this.disk = disk;
    }

    void copyFrom(Bus other) {
        cycles = other.cycles;
    }

    long cycles() {
        return cycles;
    }

    void spend(long count) {
        cycles += count;
    }

    boolean requestsInterrupt() {
        return io.requestsInterrupt();
    }

    // These two are kept small enough to be inlined wherever the CPU uses them.

    int read(int address) {
        if (address >> 8 != 0x83) {
            if (!Memory.isExpansion(address)) {
                return readElsewhere(address);
            }
            cycles += WAIT_STATES;
        }
        return memory.word(address);
    }

    void write(int address, int value) {
        waitLoop.disturb();
        if (address >> 8 == 0x83) {
            memory.setWord(address, value);
        } else if (Memory.isExpansion(address)) {
            cycles += WAIT_STATES;
            memory.setWord(address, value);
        } else {
            writeElsewhere(address, value);
        }
    }

    /** Reads the first word of a context switch. The vector at >0000 leads to the title screen. */
    int readVector(int address) {
        if (address == 0) {
            throw HaltSignal.reset();
        }
        if (Memory.isRom(address) && !memory.isSuppliedRom(address)) {
            throw HaltSignal.fault(
                    "An interrupt or call went through the vector at >%04X, in the console ROM", address);
        }
        return read(address);
    }

    /** Reads {@code count} CRU bits, the first into the lowest place. Where nothing is fitted they read as 0. */
    int readCru(int first, int count) {
        int bit = first & CRU_MASK;
        if (Tms9901.readsKeys(bit, count)) {
            waitLoop.disturb();
        }
        return bit < Tms9901.CRU_END ? io.read(bit, count) : 0;
    }

    void writeCru(int first, int count, int bits) {
        waitLoop.disturb();
        for (int i = 0; i < count; i++) {
            int bit = first + i & CRU_MASK;
            boolean on = (bits >> i & 1) != 0;
            if (bit < Tms9901.CRU_END) {
                io.write(bit, on);
            } else {
                disk.writeCru(bit, on);
            }
        }
    }

    private int readElsewhere(int address) {
        if (Memory.isScratchpad(address) || memory.isSuppliedRom(address)) {
            return memory.word(Memory.unmirrored(address));
        }
        cycles += WAIT_STATES;
        waitLoop.disturb();
        return switch (address & PORT_MASK) {
            case VDP_READ -> ((address & VDP_CONTROL_BIT) == 0 ? vdp.readData() : vdp.readStatus()) << 8;
            case VDP_WRITE, SOUND -> 0; // the CPU reads before every write
            default -> {
                if (!disk.answersAt(address)) {
                    throw HaltSignal.fault("The program read >%04X, %s", address, regionOf(address));
                }
                yield disk.read(address);
            }
        };
    }

    private void writeElsewhere(int address, int value) {
        if (Memory.isScratchpad(address)) {
            memory.setWord(Memory.unmirrored(address), value);
            return;
        }
        cycles += WAIT_STATES;
        int port = address & PORT_MASK;
        if (port == VDP_WRITE && (address & VDP_CONTROL_BIT) == 0) {
            vdp.writeData(value >> 8);
        } else if (port == VDP_WRITE) {
            vdp.writeControl(value >> 8);
        } else if (port == SOUND) {
            sound.write(cycles, value >> 8);
            cycles += SOUND_STALL;
        } else if (disk.isTrap(address)) {
            disk.serve();
        } else {
            throw HaltSignal.fault("The program wrote to >%04X, %s", address, regionOf(address));
        }
    }

    private static String regionOf(int address) {
        if (Memory.isRom(address)) {
            return "in the console ROM";
        }
        return switch (address & PORT_MASK) {
            case VDP_READ -> "a VDP port for reading";
            case 0x9800, 0x9C00 -> "a GROM port";
            default -> "where nothing is fitted";
        };
    }
}
