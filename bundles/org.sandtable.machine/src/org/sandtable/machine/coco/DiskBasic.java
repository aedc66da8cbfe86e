package org.sandtable.machine.coco;

import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sandtable.disk.DiskException;
import org.sandtable.disk.rsdos.LoadmFile;
import org.sandtable.disk.rsdos.RsDosDisk;
import org.sandtable.disk.rsdos.Sector;
import org.sandtable.machine.HaltSignal;
import org.sandtable.machine.coco.Listing.Statement;

/**
 * Stands in for Disk BASIC while a loader runs, in no emulated time. It refuses what it cannot do, and also what would
 * bring the real BASIC down, so that a disk which starts here has no reason not to start there.
 */
final class DiskBasic {
    private static final String NUMBER = " *(\\d{1,5}|&H[0-9A-F]{1,4}) *";
    private static final Pattern POKE = Pattern.compile("POKE" + NUMBER + "," + NUMBER);
    private static final Pattern LOADM = Pattern.compile("LOADM *\"([^\"./]+)(?:[./]([^\"]+))?\"?");
    private static final Pattern EXEC = Pattern.compile("EXEC(?:" + NUMBER + ")?");
    private static final Pattern IGNORED = Pattern.compile("CLS[ \\d]*|PRINT.*|WIDTH *32|CLEAR[ ,&H\\dA-F]*");

    private static final int[] BLOCKS = {
        0x38, 0x39, 0x3A, 0x3B, 0x3C, 0x3D, 0x3E, 0x3F, 0x38, 0x30, 0x31, 0x32, 0x33, 0x3D, 0x35, 0x3F
    };
    private static final int[] COLOURS = {18, 36, 11, 7, 63, 31, 9, 38, 0, 18, 0, 63, 0, 18, 0, 38};

    /** The one slot of the MMU that holds nothing of BASIC's: $4000-$5FFF. */
    private static final int SPARE_SLOT = Gime.MMU + 2;

    // BASIC's memory: variables round the text screen, the program, and from its stack upwards.
    private static final int TEXT_SCREEN = 0x0400;
    private static final int DISK_VARIABLES = 0x0600;
    private static final int GRAPHICS_PAGES = 0x0E00;
    private static final int PROGRAM = 0x2600;
    private static final int STACK_LIMIT = 0x7E00;
    private static final int STACK = 0x7F2B;

    /** An address within the interpreter, for a program that returns to it. */
    private static final int INTERPRETER = 0xADC4;

    private final Board board;
    private final RsDosDisk disk;
    private int programEnd;
    private OptionalInt entry = OptionalInt.empty();

    DiskBasic(Board board, RsDosDisk disk) {
        this.board = board;
        this.disk = disk;
    }

    /** Sets the GIME and the PIAs as they are at BASIC's prompt, where field sync interrupts. */
    static void setUpChips(Board board) {
        for (int i = 0; i < BLOCKS.length; i++) {
            board.write(Gime.MMU + i, BLOCKS[i]);
            board.write(Gime.PALETTE + i, COLOURS[i]);
        }
        board.write(Gime.INIT0, 0xCC);
        board.write(Gime.SCREEN_HIGH, 0xE0);
        setUpPia(board, 0xFF00, 0x00, 0x00, 0x34);
        setUpPia(board, 0xFF02, 0xFF, 0xFF, 0x35);
        setUpPia(board, 0xFF20, 0xFE, 0x02, 0x34);
        setUpPia(board, 0xFF22, 0xF8, 0x00, 0x37);
    }

    private static void setUpPia(Board board, int address, int direction, int output, int control) {
        board.write(address, direction);
        board.write(address + 1, control);
        board.write(address, output);
    }

    static DiskException needsFirmware(String why) {
        return new DiskException("This disk needs real firmware: " + why);
    }

    /** Runs a program as far as its first EXEC. */
    void run(String name) throws DiskException {
        byte[] program = read(name);
        programEnd = PROGRAM + program.length;
        for (Statement statement : Listing.parse(name, program)) {
            try {
                if (carryOut(statement.text())) {
                    return;
                }
            } catch (DiskException refusal) {
                throw new DiskException(refusal.getMessage() + " (" + name + ", line " + statement.line() + ")");
            }
        }
        throw needsFirmware(name + " ends without an EXEC");
    }

    /** Returns whether the statement handed over to machine code. */
    private boolean carryOut(String statement) throws DiskException {
        Matcher parts = POKE.matcher(statement);
        if (parts.matches()) {
            poke(number(parts.group(1), 0xFFFF), number(parts.group(2), 0xFF));
        } else if (parts.usePattern(LOADM).matches()) {
            load(parts.group(1) + "." + (parts.group(2) == null ? "BIN" : parts.group(2)));
        } else if (parts.usePattern(EXEC).matches()) {
            call(parts.group(1) == null ? loadedEntry() : number(parts.group(1), 0xFFFF));
            return true;
        } else if (!parts.usePattern(IGNORED).matches()) {
            throw needsFirmware("only BASIC can run " + statement.replaceAll("\\p{Cntrl}", "?"));
        }
        return false;
    }

    private void poke(int address, int value) throws DiskException {
        int slot = address - Gime.MMU;
        if (slot >= 0 && slot < 8 && address != SPARE_SLOT && value != BLOCKS[slot]) {
            throw needsFirmware("POKE &H%04X maps out BASIC's own memory".formatted(address));
        }
        try {
            board.write(address, value);
        } catch (HaltSignal signal) {
            throw needsFirmware(signal.getMessage());
        }
    }

    private void load(String name) throws DiskException {
        if (board.clock.isFast()) {
            throw new DiskException("LOADM is unreliable at 1.79 MHz");
        }
        LoadmFile file = LoadmFile.parse(read(name));
        for (LoadmFile.Segment segment : file.segments()) {
            for (int i = 0; i < segment.data().length; i++) {
                int address = segment.address() + i;
                if (belongsToBasic(address)) {
                    throw needsFirmware("%s loads over BASIC's own memory at $%04X".formatted(name, address));
                }
                board.poke(address, segment.data()[i] & 0xFF);
            }
        }
        entry = OptionalInt.of(file.entry());
    }

    private boolean belongsToBasic(int address) {
        return address < TEXT_SCREEN
                || address >= DISK_VARIABLES && address < GRAPHICS_PAGES
                || address >= PROGRAM && address < programEnd
                || address >= STACK_LIMIT;
    }

    private int loadedEntry() throws DiskException {
        return entry.orElseThrow(() -> needsFirmware("EXEC comes before any LOADM"));
    }

    private void call(int address) {
        board.poke(STACK, INTERPRETER >> 8);
        board.poke(STACK + 1, INTERPRETER & 0xFF);
        board.cpu.set(Register.S, STACK);
        board.cpu.set(Register.PC, address);
    }

    /** Leaves the motor running and the head where the file ends. */
    private byte[] read(String name) throws DiskException {
        List<Sector> sectors = disk.sectorsOf(name);
        if (!sectors.isEmpty()) {
            board.controller.restOn(sectors.get(sectors.size() - 1).track());
        }
        return disk.read(name);
    }

    private static int number(String text, int limit) throws DiskException {
        int value = text.startsWith("&H") ? Integer.parseInt(text.substring(2), 16) : Integer.parseInt(text);
        if (value > limit) {
            throw new DiskException(text + " is more than " + limit);
        }
        return value;
    }
}
