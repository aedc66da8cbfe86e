package org.sandtable.machine.coco;

import java.util.BitSet;
import java.util.Optional;
import org.sandtable.disk.DiskException;
import org.sandtable.disk.rsdos.RsDosDisk;
import org.sandtable.machine.Computer;
import org.sandtable.machine.Halt;
import org.sandtable.machine.HaltSignal;
import org.sandtable.machine.Keyboard;
import org.sandtable.machine.Picture;
import org.sandtable.machine.Processor;
import org.sandtable.machine.Unpacking;

/** A 128K Color Computer 3 with one disk drive and no firmware. */
public final class Coco3 implements Computer {
    /** The address of the first of the 16 palette registers. */
    public static final int PALETTE = Gime.PALETTE;

    public static final int BLOCK_SIZE = Memory.BLOCK_SIZE;

    private static final long NOISE_SEED = 1986;
    private static final int NOWHERE = -1;

    /** As a loader's first instruction, this makes its target the end of the {@link Unpacking}. */
    private static final int LONG_BRANCH_NEVER = 0x1021;

    /** The board is a private copy, and never runs. */
    private record Saved(Board board, Halt halt, int stoppedAt) implements Snapshot {}

    private final Board board = new Board();
    private final Video video = new Video(board.gime, board.memory);
    private Monitor monitor = Monitor.RGB;
    private BitSet watched = new BitSet();
    private Watcher watcher;
    private Halt halt;

    /** The address at which the watcher stopped the last run, until the instruction there has run. */
    private int stoppedAt = NOWHERE;

    private Coco3() {
        DiskBasic.setUpChips(board);
    }

    /** The computer as it is when {@code RUN "M"} has reached its EXEC, and done any {@link Unpacking}. */
    public static Coco3 boot(byte[] disk) throws DiskException {
        Coco3 computer = atExec(disk);
        int entry = computer.board.cpu.get(Register.PC);
        if (computer.wordAt(entry) == LONG_BRANCH_NEVER) {
            Coco3 twin = atExec(disk);
            int end = entry + 4 + computer.wordAt(entry + 2) & 0xFFFF;
            if (Unpacking.finishes(twin, end)) {
                computer.board.memory.copyFrom(twin.board.memory);
                computer.board.cpu.set(Register.PC, end);
            }
        }
        return computer;
    }

    private int wordAt(int address) {
        return board.peek(address & 0xFFFF) << Byte.SIZE | board.peek(address + 1 & 0xFFFF);
    }

    private static Coco3 atExec(byte[] disk) throws DiskException {
        var computer = new Coco3();
        computer.board.memory.fillAsUnderBasic(NOISE_SEED);
        computer.board.drive.insert(disk);
        new DiskBasic(computer.board, RsDosDisk.of(disk)).run("M.BAS");
        return computer;
    }

    /** A computer to poke code into: no disk, zeroed RAM up to $FEFF, 1.79 MHz, and interrupts masked. */
    public static Coco3 bare() {
        var computer = new Coco3();
        computer.board.write(Gime.FAST_CLOCK, 0);
        computer.board.cpu.set(Register.CC, Alu.I | Alu.F);
        return computer;
    }

    public Monitor monitor() {
        return monitor;
    }

    /** The monitor is no part of a snapshot, since the program cannot tell which it is. */
    public void setMonitor(Monitor monitor) {
        this.monitor = monitor;
    }

    public DiskDrive drive() {
        return board.drive;
    }

    /** Empty in a text mode. */
    public Optional<Raster> raster() {
        return video.raster();
    }

    /** A byte of the 128K, whatever the MMU maps. Block $30 begins at $60000. */
    public int peekPhysical(int address) {
        return board.memory.read(address);
    }

    @Override
    public Stop runFrame() {
        if (halt != null) {
            return Stop.HALTED;
        }
        long frame = board.frames();
        try {
            for (board.catchUp(); board.frames() == frame; board.catchUp()) {
                if (watched.isEmpty() && stoppedAt == NOWHERE) {
                    board.cpu.run();
                } else if (runToWatcher(board.cpu)) {
                    return Stop.WATCHER;
                }
            }
            return Stop.END_OF_FRAME;
        } catch (HaltSignal signal) {
            board.cpu.set(Register.PC, board.cpu.instructionAddress());
            halt = signal.at('$', board.cpu.instructionAddress());
            return Stop.HALTED;
        }
    }

    /** Returns whether the watcher stopped the run. */
    private boolean runToWatcher(Mc6809 cpu) {
        while (cpu.reachInstruction()) {
            int pc = cpu.get(Register.PC);
            if (pc != stoppedAt && watched.get(pc)) {
                cpu.waitLoop.disturb();
                if (watcher.stopsAt(pc)) {
                    stoppedAt = pc;
                    return true;
                }
            }
            stoppedAt = NOWHERE;
            cpu.execute();
        }
        return false;
    }

    @Override
    public Optional<Halt> halt() {
        return Optional.ofNullable(halt);
    }

    @Override
    public Picture picture() {
        return video.draw(monitor);
    }

    @Override
    public short[] takeSound() {
        return board.ports.sound();
    }

    @Override
    public Keyboard keyboard() {
        return board.ports.keyboard();
    }

    @Override
    public Processor processor() {
        return new BoardProbe(board);
    }

    /** Empty if there has never been a disk. */
    @Override
    public byte[] disk() {
        return board.drive.image();
    }

    @Override
    public double framesPerSecond() {
        return (double) Clock.TICKS_PER_SECOND / (Gime.LINES * Clock.TICKS_PER_LINE);
    }

    @Override
    public long frames() {
        return board.frames();
    }

    @Override
    public double seconds() {
        return (double) board.clock.now() / Clock.TICKS_PER_SECOND;
    }

    @Override
    public void watch(BitSet addresses, Watcher newWatcher) {
        watched = (BitSet) addresses.clone();
        watcher = newWatcher;
    }

    @Override
    public Snapshot snapshot() {
        var copy = new Board();
        copy.copyFrom(board);
        return new Saved(copy, halt, stoppedAt);
    }

    @Override
    public void restore(Snapshot snapshot) {
        if (!(snapshot instanceof Saved saved)) {
            throw new IllegalArgumentException("The snapshot is of another kind of computer");
        }
        board.copyFrom(saved.board);
        halt = saved.halt;
        stoppedAt = saved.stoppedAt;
    }
}
