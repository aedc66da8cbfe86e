package org.sandtable.machine.ti;

import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.Random;
import org.sandtable.disk.DiskException;
import org.sandtable.disk.DiskFile;
import org.sandtable.disk.TiDisk;
import org.sandtable.machine.HaltSignal;

/**
 * Loads and saves PROGRAM files as the TI controller's firmware does, but in no time. It asks as much of its caller as
 * the firmware, and spoils as much. Where the firmware would go astray, it faults.
 */
final class DiskService {
    /** The firmware's codes, in their order. */
    private enum Result {
        DONE,
        WRITE_PROTECTED,
        BAD_ATTRIBUTE,
        ILLEGAL_OPERATION,
        OUT_OF_SPACE,
        END_OF_FILE,
        DEVICE_ERROR,
        FILE_ERROR
    }

    static final int GPL_WORKSPACE = 0x83E0;
    static final int VDP_ADDRESS_PORT = 0x8C02;

    // Words of the scratchpad.
    private static final int DEVICE_NAME_LENGTH = 0x8354;
    private static final int DEVICE_NAME_END = 0x8356;
    private static final int FREE_VDP_TOP = 0x8370;

    // The controller's own part of VDP memory. It opens with a header and the first file's control block.
    private static final int RESERVED = 0x37D8;
    private static final int[] RESERVED_HEADER = {0xAA, 0x3F, 0xFF, 0x11, 0x03, 0, 0, 0, 0, 0, 0, 0};
    private static final int SCRATCH = RESERVED + RESERVED_HEADER.length;
    private static final int SCRATCH_END = 0x3800;

    // The request block (PAB).
    private static final int FLAGS = 1;
    private static final int BUFFER = 2;
    private static final int COUNT = 6;
    private static final int NAME_LENGTH = 9;
    private static final int NAME = 10;
    private static final int LOAD = 5;
    private static final int SAVE = 6;
    private static final String DEVICE = "DSK1.";

    private final Memory memory;
    private final Tms9918a vdp;

    // These arrays are replaced, never changed, so copies of the machine can share them.
    private byte[] reserved = {};
    private byte[] image = {};
    private boolean writeProtected;

    DiskService(Memory memory, Tms9918a vdp) {
        this.memory = memory;
        this.vdp = vdp;
    }

    void copyFrom(DiskService other) {
        reserved = other.reserved;
        image = other.image;
        writeProtected = other.writeProtected;
    }

    /** Claims the top of VDP memory, as the firmware does when the console starts. */
    void powerUp() {
        memory.setWord(FREE_VDP_TOP, RESERVED - 1);
        for (int i = 0; i < RESERVED_HEADER.length; i++) {
            vdp.poke(RESERVED + i, RESERVED_HEADER[i]);
        }
        reserved = vdpBytes(RESERVED, Tms9918a.MEMORY_SIZE - RESERVED);
    }

    void insert(TiDisk disk) {
        image = disk.image();
    }

    void setWriteProtected(boolean writeProtected) {
        this.writeProtected = writeProtected;
    }

    byte[] image() {
        return image.clone();
    }

    void serve(Tms9900 cpu) {
        checkCaller(cpu);
        checkReservedMemory();
        int request = memory.word(DEVICE_NAME_END) - memory.word(DEVICE_NAME_LENGTH) - NAME;
        String path =
                new String(vdpBytes(request + NAME, vdp.peek(request + NAME_LENGTH)), StandardCharsets.ISO_8859_1);
        require(path.startsWith(DEVICE), "words >8354 and >8356 to lead to a request for DSK1.NAME");
        int operation = vdp.peek(request);
        require(operation == LOAD || operation == SAVE, "operation 5 or 6: only load and save are emulated");
        Result result = perform(operation, path.substring(DEVICE.length()), request);
        // The firmware leaves a request at address 0 as it was, whatever has gone wrong.
        if (request != 0) {
            vdp.poke(request + FLAGS, vdp.peek(request + FLAGS) | result.ordinal() << 5);
        }
        spoil();
    }

    private void checkCaller(Tms9900 cpu) {
        require(cpu.wp == GPL_WORKSPACE, "the workspace at >83E0");
        require(memory.word(cpu.registerAddress(12)) == DiskController.CRU_BASE, "R12 = >1100");
        require(memory.word(cpu.registerAddress(15)) == VDP_ADDRESS_PORT, "R15 = >8C02");
        require(!cpu.alu.has(Alu.INTERRUPT_MASK), "interrupts off (LIMI 0)");
        require(memory.word(FREE_VDP_TOP) == RESERVED - 1, "word >8370 = >37D7");
        require(memory.word(DEVICE_NAME_LENGTH) == DEVICE.length() - 1, "word >8354 = 4");
    }

    private void checkReservedMemory() {
        for (int at = RESERVED; at < Tms9918a.MEMORY_SIZE; at++) {
            if ((at < SCRATCH || at >= SCRATCH_END) && (byte) vdp.peek(at) != reserved[at - RESERVED]) {
                throw HaltSignal.fault("The disk call needs VDP memory from >37D8 intact, but >%04X has changed", at);
            }
        }
    }

    private Result perform(int operation, String name, int request) {
        int buffer = vdpWord(request + BUFFER);
        int count = vdpWord(request + COUNT);
        try {
            TiDisk disk = TiDisk.open(image);
            return operation == LOAD ? load(disk, name, buffer, count) : save(disk, name, buffer, count);
        } catch (DiskException unreadable) {
            return Result.DEVICE_ERROR;
        }
    }

    private Result load(TiDisk disk, String name, int buffer, int room) throws DiskException {
        Optional<DiskFile> file = disk.find(name).filter(found -> found.type().equals(TiDisk.PROGRAM));
        if (file.isEmpty() || file.get().size() > room) {
            return Result.FILE_ERROR;
        }
        byte[] contents = disk.read(name);
        require(buffer + contents.length <= RESERVED, "a buffer below VDP >37D8");
        for (int i = 0; i < contents.length; i++) {
            vdp.poke(buffer + i, contents[i]);
        }
        return Result.DONE;
    }

    private Result save(TiDisk disk, String name, int buffer, int count) {
        if (!TiDisk.isValidName(name)) {
            return Result.FILE_ERROR;
        }
        if (writeProtected || disk.isProtected(name)) {
            return Result.WRITE_PROTECTED;
        }
        try {
            disk.write(name, vdpBytes(buffer, count));
        } catch (DiskException full) {
            return Result.OUT_OF_SPACE;
        }
        insert(disk);
        return Result.DONE;
    }

    /** The firmware's variables, R0-R10, its copy of the file's descriptor and the VDP's address are all lost. */
    private void spoil() {
        var noise = new Random(memory.word(DEVICE_NAME_END));
        for (int at = 0x834A; at < 0x836E; at += 2) {
            memory.setWord(at, noise.nextInt());
        }
        for (int register = 0; register <= 10; register++) {
            memory.setWord(GPL_WORKSPACE + 2 * register, noise.nextInt());
        }
        for (int at = SCRATCH; at < SCRATCH_END; at++) {
            vdp.poke(at, noise.nextInt());
        }
        vdp.writeControl(RESERVED & 0xFF);
        vdp.writeControl(RESERVED >> 8);
    }

    private static void require(boolean holds, String need) {
        if (!holds) {
            throw HaltSignal.fault("The disk call needs %s", need);
        }
    }

    private int vdpWord(int at) {
        return vdp.peek(at) << 8 | vdp.peek(at + 1);
    }

    private byte[] vdpBytes(int at, int count) {
        byte[] bytes = new byte[count];
        for (int i = 0; i < count; i++) {
            bytes[i] = (byte) vdp.peek(at + i);
        }
        return bytes;
    }
}
