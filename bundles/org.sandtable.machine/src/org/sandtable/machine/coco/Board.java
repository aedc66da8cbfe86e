package org.sandtable.machine.coco;

import org.sandtable.machine.HaltSignal;

/**
 * The chips, and the wires between them: address decoding, interrupts and time. There is no ROM, only its vectors.
 *
 * <p>The CPU runs freely until the next thing that a chip has scheduled, which is at most a video line away. Touching a
 * chip can bring that forward.
 */
final class Board implements Bus {
    /** What is read where nothing drives the bus. */
    static final int FLOATING = 0xFF;

    private static final int DISK_END = 0xFF60;
    private static final int VECTORS = 0xFFE0;
    private static final int SWI3_VECTOR = 0xFFF2;
    private static final int COLD_START = 0x8C1B;
    private static final int[] VECTOR_TARGETS = {0xFEEE, 0xFEF1, 0xFEF4, 0xFEF7, 0xFEFA, 0xFEFD, COLD_START};

    final Mc6809 cpu = new Mc6809(this);
    final Clock clock = new Clock(cpu);
    final Memory memory = new Memory();
    final Gime gime = new Gime(memory, clock);
    final Ports ports = new Ports(clock);
    final DiskDrive drive = new DiskDrive();
    final Wd1773 controller = new Wd1773(clock, drive);

    private long frames;
    private int line;
    private long lineEnd = Clock.TICKS_PER_LINE;
    private boolean nmi;

    long frames() {
        return frames;
    }

    @Override
    public int readOpcode(int address) {
        int place = locate(address);
        if (place < 0 || memory.holdsBasic(place)) {
            throw refuseToRun(address, place);
        }
        return memory.read(place);
    }

    @Override
    public int read(int address) {
        int place = locate(address);
        return place >= 0 ? memory.read(place) : readChip(address);
    }

    @Override
    public void write(int address, int value) {
        int place = locate(address);
        if (place >= 0) {
            memory.write(place, value);
        } else {
            writeChip(address, value);
        }
    }

    /** Reads with no effect on any chip. */
    int peek(int address) {
        int place = locate(address);
        if (place >= 0) {
            return memory.read(place);
        } else if (address >= SWI3_VECTOR) {
            return VECTOR_TARGETS[(address - SWI3_VECTOR) / 2] >> (address % 2 == 0 ? 8 : 0) & 0xFF;
        } else if (isPia(address)) {
            return ports.peek(address);
        } else if (isDisk(address)) {
            return controller.peek(address);
        }
        return isGime(address) ? gime.peek(address) : FLOATING;
    }

    /** Writes to RAM, and nowhere else. */
    void poke(int address, int value) {
        int place = locate(address);
        if (place >= 0) {
            memory.write(place, value);
        }
    }

    /** Does whatever has fallen due, and tells the CPU how far it may run. */
    void catchUp() {
        while (lineEnd <= clock.now()) {
            lineEnd += Clock.TICKS_PER_LINE;
            if (++line == Gime.LINES) {
                line = 0;
                frames++;
            }
            gime.beginLine(line);
            ports.beginLine(line);
        }
        gime.catchUp();
        controller.catchUp();
        driveCpu();
    }

    void copyFrom(Board other) {
        cpu.copyFrom(other.cpu);
        clock.copyFrom(other.clock);
        memory.copyFrom(other.memory);
        gime.copyFrom(other.gime);
        ports.copyFrom(other.ports);
        drive.copyFrom(other.drive);
        controller.copyFrom(other.controller);
        frames = other.frames;
        line = other.line;
        lineEnd = other.lineEnd;
        nmi = other.nmi;
    }

    private void driveCpu() {
        cpu.drive(ports.irq() || gime.irq(), gime.firq(), controller.haltsCpu());
        if (controller.nmi() && !nmi) {
            cpu.triggerNmi();
        }
        nmi = controller.nmi();
        cpu.runUntil(clock.cycleAt(Math.min(lineEnd, Math.min(gime.nextEvent(), controller.nextEvent()))));
    }

    /** Negative unless the address is RAM. */
    int locate(int address) {
        return address < Memory.IO_PAGE ? memory.locate(address) : -1;
    }

    private int readChip(int address) {
        int value;
        if (isPia(address)) {
            value = ports.read(address);
        } else if (isDisk(address)) {
            value = controller.read(address);
        } else if (isGime(address)) {
            value = gime.read(address);
        } else if (isRom(address) && address < SWI3_VECTOR) {
            throw HaltSignal.fault("The program read ROM at $%04X", address);
        } else {
            value = peek(address);
        }
        driveCpu();
        return value;
    }

    private void writeChip(int address, int value) {
        if (isPia(address)) {
            ports.write(address, value);
        } else if (isDisk(address)) {
            controller.write(address, value);
        } else if (isGime(address)) {
            gime.write(address, value);
        } else if (isRom(address)) {
            throw HaltSignal.fault("The program wrote to ROM at $%04X", address);
        }
        driveCpu();
    }

    private static HaltSignal refuseToRun(int address, int place) {
        if (place >= 0) {
            return HaltSignal.fault("The program ran into BASIC at $%04X, which needs real firmware", address);
        } else if (address == COLD_START) {
            return HaltSignal.reset();
        }
        return HaltSignal.fault("The program ran into %s at $%04X", isRom(address) ? "ROM" : "the I/O page", address);
    }

    /** Of an address that is not RAM. */
    private static boolean isRom(int address) {
        return address < Memory.IO_PAGE || address >= VECTORS;
    }

    private static boolean isPia(int address) {
        return address >= Memory.IO_PAGE && address < DiskLatch.ADDRESS;
    }

    private boolean isDisk(int address) {
        return address >= DiskLatch.ADDRESS && address < DISK_END && gime.selectsDisk();
    }

    private static boolean isGime(int address) {
        return address >= Gime.FIRST_ADDRESS && address < VECTORS;
    }
}
