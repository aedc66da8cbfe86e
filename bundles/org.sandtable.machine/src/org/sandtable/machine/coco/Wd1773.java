package org.sandtable.machine.coco;

import java.util.Arrays;
import org.sandtable.disk.rsdos.Sector;
import org.sandtable.machine.HaltSignal;

/**
 * The WD1773 floppy disk controller at $FF48-$FF4B, with the latch that couples it to the drive and the CPU.
 *
 * <p>The disk turns in emulated time, so a program that is late for a byte loses it. The cartridge ties the chip's
 * READY pin high: with no disk turning, a command that needs one stays busy until it is interrupted. Commands on whole
 * tracks, on addresses and on several sectors are faults. So are deleted data marks, interrupts that wait for a
 * condition, and transfers that a real drive would get wrong only sometimes.
 */
final class Wd1773 {
    private static final int COMMAND = 0;
    private static final int TRACK = 1;
    private static final int SECTOR = 2;

    // Status. Bits 1 and 2 mean one thing after a head movement and another after a transfer.
    private static final int BUSY = 0x01;
    private static final int INDEX = 0x02;
    private static final int DATA_REQUEST = 0x02;
    private static final int TRACK_ZERO = 0x04;
    private static final int LOST_DATA = 0x04;
    private static final int NOT_FOUND = 0x10;
    private static final int WRITE_FAULT = 0x20;
    private static final int WRITE_PROTECTED = 0x40;
    private static final int NOT_READY = 0x80;

    // Commands and their flags.
    private static final int READ_SECTOR = 0x80;
    private static final int WRITE_SECTOR = 0xA0;
    private static final int FORCE_INTERRUPT = 0xD0;
    private static final int VERIFY = 0x04;
    private static final int SETTLE_FIRST = 0x04;
    private static final int IMMEDIATELY = 0x08;
    private static final int ON_A_CONDITION = 0x07;
    private static final int ONLY_ON_SIDE_1 = 0x0A;
    private static final int DELETED_MARK = 0x01;
    private static final int UPDATE_TRACK = 0x10;

    private static final int[] STEP_MICROS = {6_000, 12_000, 20_000, 30_000};
    private static final long SETTLE = Clock.micros(30_000);
    private static final long BYTE = Clock.micros(32);
    private static final long INDEX_PULSE = Clock.micros(4_000);
    private static final int SEARCH_TURNS = 5;

    // Distances along the track, in bytes.
    private static final int ADDRESS_TO_WRITE_GATE = 22;
    private static final int WRITE_GATE_TO_DATA = 16;
    private static final int CHECKSUM = 2;

    /** What happens when {@link #due} comes. */
    private enum Phase {
        IDLE,
        SEARCH,
        READ_BYTE,
        ASK_FIRST_BYTE,
        OPEN_WRITE_GATE,
        WRITE_BYTE,
        GIVE_UP,
        FINISH
    }

    private final Clock clock;
    private final DiskDrive drive;
    private final DiskLatch latch = new DiskLatch();
    private byte[] buffer = new byte[Sector.SIZE];
    private Phase phase = Phase.IDLE;
    private long due = Clock.NEVER;
    private int command;
    private int errors;
    private int track;
    private int sector;
    private int data;
    private int position;
    private int direction = 1;
    private boolean dataRequest;
    private boolean interruptRequest;

    /** An immediate interrupt lasts, whatever is read or commanded, until it is called off by $D0. */
    private boolean interruptIsForced;

    Wd1773(Clock clock, DiskDrive drive) {
        this.clock = clock;
        this.drive = drive;
    }

    /** Leaves things as they are just after a sector of this track has been read. */
    void restOn(int lastTrack) {
        latch.startRunning();
        drive.step(lastTrack - drive.head());
        track = lastTrack;
    }

    boolean haltsCpu() {
        return latch.haltEnabled() && !dataRequest;
    }

    boolean nmi() {
        return interruptRequest && latch.doubleDensity();
    }

    int peek(int address) {
        if (isLatch(address)) {
            return Board.FLOATING;
        }
        return switch (address & 3) {
            case COMMAND -> status();
            case TRACK -> track;
            case SECTOR -> sector;
            default -> data;
        };
    }

    int read(int address) {
        int value = peek(address);
        if (!isLatch(address)) {
            interruptRequest &= interruptIsForced || (address & 3) != COMMAND;
            dataRequest &= (address & 3) <= SECTOR;
        }
        return value;
    }

    void write(int address, int value) {
        if (isLatch(address)) {
            latch.write(value, clock.now());
            setInterruptRequest(interruptRequest);
            return;
        }
        switch (address & 3) {
            case COMMAND -> accept(value);
            case TRACK -> track = value;
            case SECTOR -> sector = value;
            default -> {
                data = value;
                dataRequest = false;
            }
        }
    }

    long nextEvent() {
        return due;
    }

    void catchUp() {
        while (due <= clock.now()) {
            switch (phase) {
                case SEARCH -> search();
                case READ_BYTE -> readByte();
                case ASK_FIRST_BYTE -> {
                    dataRequest = true;
                    then(Phase.OPEN_WRITE_GATE, ADDRESS_TO_WRITE_GATE * BYTE);
                }
                case OPEN_WRITE_GATE -> {
                    if (dataRequest) {
                        finish(LOST_DATA);
                    } else {
                        then(Phase.WRITE_BYTE, WRITE_GATE_TO_DATA * BYTE);
                    }
                }
                case WRITE_BYTE -> writeByte();
                case GIVE_UP -> finish(NOT_FOUND);
                case FINISH, IDLE -> finish(0);
            }
        }
    }

    void copyFrom(Wd1773 other) {
        latch.copyFrom(other.latch);
        buffer = other.buffer.clone();
        phase = other.phase;
        due = other.due;
        command = other.command;
        errors = other.errors;
        track = other.track;
        sector = other.sector;
        data = other.data;
        position = other.position;
        direction = other.direction;
        dataRequest = other.dataRequest;
        interruptRequest = other.interruptRequest;
        interruptIsForced = other.interruptIsForced;
    }

    private static boolean isLatch(int address) {
        return (address & 8) == 0;
    }

    private int status() {
        int status = errors | (phase == Phase.IDLE ? 0 : BUSY) | (diskTurns() ? 0 : NOT_READY);
        if (isTransfer()) {
            return status | (dataRequest ? DATA_REQUEST : 0);
        }
        return status
                | (diskTurns() && clock.now() % DiskDrive.TURN < INDEX_PULSE ? INDEX : 0)
                | (latch.selectsDrive() && drive.head() == 0 ? TRACK_ZERO : 0)
                | (senseProtection() ? WRITE_PROTECTED : 0);
    }

    private void accept(int newCommand) {
        if ((newCommand & 0xF0) == FORCE_INTERRUPT) {
            abandon(newCommand);
        } else if (phase == Phase.IDLE) {
            command = newCommand;
            errors = 0;
            position = 0;
            dataRequest = false;
            interruptRequest = interruptIsForced;
            due = clock.now();
            if (command < READ_SECTOR) {
                moveHead();
            } else {
                beginTransfer();
            }
        }
    }

    private void abandon(int newCommand) {
        if ((newCommand & ON_A_CONDITION) != 0) {
            throw notEmulated(newCommand);
        }
        if (phase == Phase.IDLE) {
            command = newCommand;
            errors = 0;
        } else if (phase == Phase.WRITE_BYTE && position > 0) {
            commit();
        }
        stop();
        interruptIsForced = (newCommand & IMMEDIATELY) != 0;
        setInterruptRequest(interruptIsForced);
    }

    private void moveHead() {
        int steps;
        if (command < 0x10) { // restore, which gives up after 255 steps
            steps = latch.selectsDrive() ? -drive.head() : -255;
            track = 0;
        } else if (command < 0x20) { // seek
            steps = data - track;
            track = data;
        } else { // step, step in, step out
            steps = command < 0x40 ? direction : command < 0x60 ? 1 : -1;
            track = (command & UPDATE_TRACK) != 0 ? track + steps & 0xFF : track;
        }
        direction = steps == 0 ? direction : Integer.signum(steps);
        if (latch.selectsDrive()) {
            drive.step(steps);
        }
        long travel = Math.abs(steps) * Clock.micros(STEP_MICROS[command & 3]) + BYTE;
        if ((command & VERIFY) != 0) {
            then(Phase.SEARCH, travel + SETTLE);
        } else {
            then(Phase.FINISH, travel);
        }
    }

    private void beginTransfer() {
        if (!isTransfer() || isWrite() && (command & DELETED_MARK) != 0) {
            throw notEmulated(command);
        }
        if (clock.isFast()) {
            throw HaltSignal.fault("A disk transfer at 1.79 MHz is unreliable: write to $FFD8 first");
        }
        if (isWrite() && senseProtection()) {
            errors = WRITE_PROTECTED;
            then(Phase.FINISH, BYTE);
        } else if (isWrite() && latch.motorOn() && !latch.atSpeed(due)) {
            throw HaltSignal.fault("A sector was written within half a second of starting the disk motor");
        } else {
            then(Phase.SEARCH, (command & SETTLE_FIRST) != 0 ? SETTLE : BYTE);
        }
    }

    private void search() {
        int wanted = isTransfer() ? sector : 1;
        boolean wrongSide = isTransfer() && (command & ONLY_ON_SIDE_1) == ONLY_ON_SIDE_1;
        if (!diskTurns()) {
            then(Phase.SEARCH, SETTLE);
        } else if (!latch.doubleDensity() || track != drive.head() || wrongSide || !drive.holds(wanted)) {
            then(Phase.GIVE_UP, SEARCH_TURNS * DiskDrive.TURN);
        } else if (!isTransfer()) {
            then(Phase.FINISH, DiskDrive.TURN / Sector.PER_TRACK);
        } else if (isWrite()) {
            then(Phase.ASK_FIRST_BYTE, DiskDrive.arrivalOf(sector, due) - due);
        } else {
            buffer = drive.read(sector);
            long gap = (ADDRESS_TO_WRITE_GATE + WRITE_GATE_TO_DATA) * BYTE;
            then(Phase.READ_BYTE, DiskDrive.arrivalOf(sector, due) - due + gap);
        }
    }

    private void readByte() {
        errors |= dataRequest ? LOST_DATA : 0;
        data = buffer[position++] & 0xFF;
        dataRequest = true;
        if (position < Sector.SIZE) {
            then(Phase.READ_BYTE, BYTE);
        } else {
            then(Phase.FINISH, CHECKSUM * BYTE);
        }
    }

    /** A byte that comes too late is written as 0. */
    private void writeByte() {
        errors |= dataRequest ? LOST_DATA : 0;
        buffer[position++] = (byte) (dataRequest ? 0 : data);
        dataRequest = position < Sector.SIZE;
        if (dataRequest) {
            then(Phase.WRITE_BYTE, BYTE);
        } else {
            commit();
            then(Phase.FINISH, (CHECKSUM + 2) * BYTE);
        }
    }

    private void commit() {
        if (!diskTurns() || !drive.write(sector, Arrays.copyOf(buffer, position))) {
            errors |= WRITE_FAULT;
        }
    }

    private void then(Phase next, long delay) {
        phase = next;
        due += delay;
    }

    private void finish(int error) {
        errors |= error;
        stop();
        setInterruptRequest(true);
    }

    private void stop() {
        phase = Phase.IDLE;
        due = Clock.NEVER;
        dataRequest = false;
    }

    /** For as long as it lasts, the request keeps the latch from halting the CPU. */
    private void setInterruptRequest(boolean requested) {
        interruptRequest = requested;
        if (requested) {
            latch.disableHalt();
        }
    }

    private static HaltSignal notEmulated(int command) {
        return HaltSignal.fault("Disk command $%02X is not emulated", command);
    }

    private boolean isTransfer() {
        return (command & 0xF0) == READ_SECTOR || isWrite();
    }

    private boolean isWrite() {
        return (command & 0xF0) == WRITE_SECTOR;
    }

    private boolean diskTurns() {
        return latch.selectsDrive() && latch.atSpeed(clock.now()) && drive.isLoaded();
    }

    private boolean senseProtection() {
        return latch.selectsDrive() && drive.isLoaded() && drive.isWriteProtected();
    }
}
