package org.sandtable.machine.ti;

import java.util.BitSet;
import java.util.Optional;
import org.sandtable.disk.DiskException;
import org.sandtable.disk.TiDisk;
import org.sandtable.machine.Computer;
import org.sandtable.machine.Halt;
import org.sandtable.machine.HaltSignal;
import org.sandtable.machine.Keyboard;
import org.sandtable.machine.Picture;
import org.sandtable.machine.Processor;
import org.sandtable.machine.Unpacking;

/** An NTSC TI-99/4A with the 32K expansion and one disk drive, and none of their firmware. */
public final class Ti99 implements Computer {
    /** The Extended BASIC program that {@link #boot} runs. */
    public static final String BOOT_FILE = "STRATEGO";

    public static final int VIDEO_MEMORY_SIZE = Tms9918a.MEMORY_SIZE;

    public static final int CYCLES_PER_SECOND = 3_000_000;

    private static final double CYCLES_PER_FRAME = CYCLES_PER_SECOND / Tms9918a.FRAMES_PER_SECOND;
    private static final int NOWHERE = -1;

    /** As a loader's first instruction, this makes that word the end of its {@link Unpacking}. */
    private static final int JUMP_OVER_A_WORD = 0x1001;

    private record Copy(Console console, long frames, int stoppedAt, Optional<Halt> halt) implements Snapshot {}

    private final Console console = new Console();
    private final Screen screen = console.vdp.newScreen();
    private final Processor processor = new Probe(console);
    private long frames;
    private Optional<Halt> halt = Optional.empty();

    private BitSet watched = new BitSet();
    private Watcher watcher;

    /** The address at which the watcher stopped the last run, and so need not be asked again. */
    private int stoppedAt = NOWHERE;

    private Ti99() {
        console.powerUp();
    }

    /**
     * A machine just switched on, with an empty drive. Poke code into it and set PC and WP. Bytes poked below >2000
     * become console ROM, which is how to give it interrupt and XOP vectors.
     */
    public static Ti99 bare() {
        return new Ti99();
    }

    /** A machine about to run the code hidden in the disk's {@link #BOOT_FILE}, or past its {@link Unpacking}. */
    public static Ti99 boot(byte[] image) throws DiskException {
        TiDisk disk = TiDisk.open(image);
        Ti99 machine = atLoader(disk);
        Console console = machine.console;
        if (console.memory.word(console.cpu.pc) == JUMP_OVER_A_WORD) {
            Ti99 twin = atLoader(disk);
            int end = console.memory.word(console.cpu.pc + 2);
            if (Unpacking.finishes(twin, end)) {
                console.memory.copyFrom(twin.console.memory);
                console.vdp.copyFrom(twin.console.vdp);
                console.cpu.pc = end;
            }
        }
        return machine;
    }

    private static Ti99 atLoader(TiDisk disk) throws DiskException {
        var machine = new Ti99();
        machine.console.diskService.insert(disk);
        ExtendedBasic.run(disk, BOOT_FILE, machine.console);
        return machine;
    }

    /** Covers or uncovers the disk's write-protect notch. */
    public void setWriteProtected(boolean writeProtected) {
        console.diskService.setWriteProtected(writeProtected);
    }

    /** A byte of the VDP's 16K, read without disturbing the chip. */
    public int peekVideo(int address) {
        return console.vdp.peek(address);
    }

    /** What was last written to one of the VDP's eight registers. */
    public int videoRegister(int number) {
        return console.vdp.registers().get(number);
    }

    /** A copy of all eight, which says what they mean. */
    public VdpRegisters videoRegisters() {
        var copy = new VdpRegisters();
        copy.copyFrom(console.vdp.registers());
        return copy;
    }

    /** The {@code 0xRRGGBB} of one of the VDP's 16 colours. */
    public static int rgb(int colour) {
        return Screen.rgb(colour);
    }

    @Override
    public Stop runFrame() {
        if (halt.isPresent()) {
            return Stop.HALTED;
        }
        long end = (long) ((frames + 1) * CYCLES_PER_FRAME);
        int resumesAt = stoppedAt;
        stoppedAt = NOWHERE;
        console.cpu.runUntil(end);
        try {
            if (watched.isEmpty()) {
                console.cpu.run();
            } else if (watcherStopsBefore(end, resumesAt)) {
                stoppedAt = console.cpu.pc;
                return Stop.WATCHER;
            }
        } catch (HaltSignal signal) {
            console.cpu.pc = console.cpu.instructionAddress;
            halt = Optional.of(signal.at('>', console.cpu.pc));
            return Stop.HALTED;
        }
        console.vdp.endFrame();
        console.sound.endFrame(end);
        frames++;
        return Stop.END_OF_FRAME;
    }

    private boolean watcherStopsBefore(long end, int resumesAt) {
        Tms9900 cpu = console.cpu;
        if (cpu.pc == resumesAt) {
            cpu.step();
        }
        while (console.bus.cycles() < end) {
            if (watched.get(cpu.pc)) {
                console.bus.waitLoop.disturb();
                if (watcher.stopsAt(cpu.pc)) {
                    return true;
                }
            }
            cpu.step();
        }
        return false;
    }

    @Override
    public Optional<Halt> halt() {
        return halt;
    }

    @Override
    public Picture picture() {
        return screen.draw();
    }

    @Override
    public short[] takeSound() {
        return console.sound.take();
    }

    @Override
    public Keyboard keyboard() {
        return console.keyboard;
    }

    @Override
    public Processor processor() {
        return processor;
    }

    @Override
    public byte[] disk() {
        return console.diskService.image();
    }

    @Override
    public double framesPerSecond() {
        return Tms9918a.FRAMES_PER_SECOND;
    }

    @Override
    public long frames() {
        return frames;
    }

    @Override
    public double seconds() {
        return (double) console.bus.cycles() / CYCLES_PER_SECOND;
    }

    @Override
    public void watch(BitSet addresses, Watcher watcher) {
        this.watched = (BitSet) addresses.clone();
        this.watcher = watcher;
    }

    @Override
    public Snapshot snapshot() {
        var copy = new Console();
        copy.copyFrom(console);
        return new Copy(copy, frames, stoppedAt, halt);
    }

    @Override
    public void restore(Snapshot snapshot) {
        if (!(snapshot instanceof Copy copy)) {
            throw new IllegalArgumentException("The snapshot is not of a TI-99/4A");
        }
        console.copyFrom(copy.console());
        frames = copy.frames();
        stoppedAt = copy.stoppedAt();
        halt = copy.halt();
    }
}
