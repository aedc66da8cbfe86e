package org.sandtable.machine.coco;

import org.sandtable.machine.HaltSignal;

/**
 * The chips, and the wires between them: address decoding, interrupts and time. There is no ROM, only its vectors.
 *
 * <p>The CPU runs freely until the next thing that a chip has scheduled, which is at most a frame away.
 */
final class Board implements Bus {
    /** What is read where nothing drives the bus. */
    static final int FLOATING = 0xFF;

    private static final int DISK_END = 0xFF60;
    private static final int VECTORS = 0xFFE0;
    private static final int SWI3_VECTOR = 0xFFF2;
    private static final int COLD_START = 0x8C1B;
    private static final int[] VECTOR_TARGETS = {0xFEEE, 0xFEF1, 0xFEF4, 0xFEF7, 0xFEFA, 0xFEFD, COLD_START};

    private final InstructionCache decoded = new InstructionCache();

    final Mc6809 cpu = new Mc6809(this, decoded);
    final Clock clock = new Clock(cpu);
    final Memory memory = new Memory(decoded::remapped);
    final Gime gime = new Gime(memory, clock);
    final Ports ports = new Ports(clock);
    final DiskDrive drive = new DiskDrive();
    final Wd1773 controller = new Wd1773(clock, drive);

    private long frames;
    private int line;
    private long lineEnd = Clock.TICKS_PER_LINE;
    private boolean nmi;

    /** How many of the coming lines will change no chip, for as long as the CPU touches none. */
    private int quietLines;

    long frames() {
        return frames;
    }

    @Override
    public Instruction decode(int address) {
        int place = memory.locate(address);
        if (place < 0 || memory.holdsBasic(place)) {
            throw refuseToRun(address, place);
        }
        Instruction instruction = Decoder.decode(this, cpu.registers, address);
        decoded.keep(address, instruction, memory);
        return instruction;
    }

    @Override
    public int read(int address) {
        int place = memory.locate(address);
        return place >= 0 ? memory.read(place) : readChip(address);
    }

    @Override
    public void write(int address, int value) {
        int place = memory.locate(address);
        if (place >= 0) {
            store(place, value);
        } else {
            writeChip(address, value);
        }
    }

    @Override
    public int readWord(int address) {
        int place = memory.locateWord(address);
        return place >= 0
                ? memory.read(place) << 8 | memory.read(place + 1)
                : read(address) << 8 | read(address + 1 & 0xFFFF);
    }

    @Override
    public void writeWord(int address, int value) {
        int place = memory.locateWord(address);
        if (place >= 0) {
            store(place, value >> 8);
            store(place + 1, value);
        } else {
            write(address, value >> 8);
            write(address + 1 & 0xFFFF, value & 0xFF);
        }
    }

    /** Reads with no effect on any chip. */
    int peek(int address) {
        int place = memory.locate(address);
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
        int place = memory.locate(address);
        if (place >= 0) {
            store(place, value);
        }
    }

    /** Does whatever has fallen due, and tells the CPU how far it may run. */
    void catchUp() {
        passQuietLines(clock.now());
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
        quietLines = other.quietLines;
    }

    private void store(int place, int value) {
        if (memory.read(place) != (value & 0xFF)) {
            cpu.waitLoop.disturb();
        }
        memory.write(place, value);
        decoded.written(place);
    }

    private void driveCpu() {
        cpu.drive(ports.irq() || gime.irq(), gime.firq(), controller.haltsCpu());
        if (controller.nmi() && !nmi) {
            cpu.triggerNmi();
        }
        nmi = controller.nmi();
        quietLines = Math.min(gime.nextEventfulLine(line), ports.nextEventfulLine(line)) - line - 1;
        long eventfulLine = lineEnd + quietLines * Clock.TICKS_PER_LINE;
        cpu.runUntil(clock.cycleAt(Math.min(eventfulLine, Math.min(gime.nextEvent(), controller.nextEvent()))));
    }

    private void passQuietLines(long until) {
        long passed = until < lineEnd ? 0 : Math.min(quietLines, (until - lineEnd) / Clock.TICKS_PER_LINE + 1);
        line += (int) passed;
        lineEnd += passed * Clock.TICKS_PER_LINE;
        quietLines = 0;
    }

    private int readChip(int address) {
        if (Ports.isControl(address)) {
            cpu.poll();
            return ports.control(address);
        } else if (address >= SWI3_VECTOR) {
            return peek(address);
        }
        catchUpSoon();
        if (isPia(address)) {
            return ports.read(address);
        } else if (isDisk(address)) {
            return controller.read(address);
        } else if (isGime(address)) {
            return gime.read(address);
        } else if (isRom(address)) {
            throw HaltSignal.fault("The program read ROM at $%04X", address);
        }
        return FLOATING;
    }

    private void writeChip(int address, int value) {
        catchUpSoon();
        if (isPia(address)) {
            ports.write(address, value);
        } else if (isDisk(address)) {
            controller.write(address, value);
        } else if (isGime(address)) {
            gime.write(address, value);
        } else if (isRom(address)) {
            throw HaltSignal.fault("The program wrote to ROM at $%04X", address);
        }
    }

    /**
     * Touching a chip can change its outputs or its schedule, so the CPU comes back after this instruction. A line that
     * begins during the instruction takes effect after it.
     */
    private void catchUpSoon() {
        if (quietLines > 0) {
            passQuietLines(clock.tickAt(cpu.stepBegan()));
        }
        cpu.runUntil(0);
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
