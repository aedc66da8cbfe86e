package org.sandtable.games.wargame;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.sandtable.compiler.link.Image;
import org.sandtable.compiler.link.LinkException;
import org.sandtable.compiler.link.Region;
import org.sandtable.compiler.link.Segment;
import org.sandtable.compiler.m6809.M6809;
import org.sandtable.disk.DiskException;
import org.sandtable.disk.rsdos.LoadmFile;
import org.sandtable.disk.rsdos.RsDosDisk;
import org.sandtable.disk.rsdos.RsDosDisk.FileType;

/**
 * Writes {@code M.BAS} and the files that it loads.
 *
 * <p>BASIC runs in blocks $38-$3F, and has no use for the 8K at $4000. So blocks $30-$36, the program, and $37, the
 * first of the art, are each put there in turn and filled from a file. The last file holds any more art, in the gaps
 * of BASIC's own memory, and a few instructions that put the program's blocks in place of BASIC's.
 */
final class Loader {
    private static final int BLOCK_SIZE = 0x2000;

    /** All but the window at $0000, and the vectors and registers from $FE00. */
    static final Region PROGRAM = new Region(BLOCK_SIZE, 0xFE00);

    private static final int FIRST_BLOCK = 0x30;
    private static final int BANKED_BLOCKS = 8;
    private static final int SPARE_SLOT = 0x4000;
    private static final int SPARE_SLOT_BLOCK = 0x3A;

    /** In BASIC's graphics pages, and in the slot that becomes the window. */
    private static final int STARTER = 0x0E00;

    private static final int STARTER_ROOM = 32;

    private static final String STARTER_SOURCE = """
                    ORCC #$50
                    CLR $71         ; so that the reset button starts BASIC afresh
                    LDX #$FFA1
                    LDA #firstBlock
            next    STA ,X+
                    INCA
                    CMPX #$FFA8
                    BNE next
                    JMP start
            """;

    static final int ART_ADDRESS = (FIRST_BLOCK + BANKED_BLOCKS - 1) * BLOCK_SIZE;

    /** Block $37; then what BASIC's variables, the starter, M.BAS at $2600 and the stack leave free, block by block. */
    static final List<Region> ART = List.of(
            new Region(0, BLOCK_SIZE),
            amongBasic(STARTER + STARTER_ROOM, 0x2000),
            amongBasic(0x2000, 0x2600),
            amongBasic(0x2800, 0x4000),
            amongBasic(0x4000, 0x6000),
            amongBasic(0x6000, 0x7E00));

    private final RsDosDisk disk;
    private final List<String> statements = new ArrayList<>(List.of("WIDTH 32:CLS:PRINT\"LOADING\";"));

    private Loader(RsDosDisk disk) {
        this.disk = disk;
    }

    static void write(RsDosDisk disk, Image program, List<Segment> art) throws DiskException, LinkException {
        var loader = new Loader(disk);
        for (int bank = 0; bank < BANKED_BLOCKS; bank++) {
            int start = PROGRAM.start() + bank * BLOCK_SIZE;
            loader.addBank(
                    bank,
                    bank == BANKED_BLOCKS - 1
                            ? cut(art, new Region(0, BLOCK_SIZE), SPARE_SLOT)
                            : cut(program.segments(), new Region(start, start + BLOCK_SIZE), SPARE_SLOT));
        }
        loader.addStarter(program.start(), cut(art, amongBasic(0, 0x8000), 0));
        loader.addListing();
    }

    private static Region amongBasic(int start, int end) {
        return new Region(BLOCK_SIZE + start, BLOCK_SIZE + end);
    }

    /** The parts of the segments that lie in a region, moved so that the region starts at an address. */
    private static List<LoadmFile.Segment> cut(List<Segment> segments, Region region, int address) {
        var parts = new ArrayList<LoadmFile.Segment>();
        for (Segment segment : segments) {
            int start = Math.max(segment.address(), region.start());
            int end = Math.min(segment.address() + segment.bytes().length, region.end());
            if (start < end) {
                parts.add(new LoadmFile.Segment(
                        address + start - region.start(),
                        Arrays.copyOfRange(segment.bytes(), start - segment.address(), end - segment.address())));
            }
        }
        return parts;
    }

    private void addBank(int bank, List<LoadmFile.Segment> segments) throws DiskException {
        if (!segments.isEmpty()) {
            statements.add(
                    addFile("BANK" + bank, FIRST_BLOCK + bank, new LoadmFile(segments, SPARE_SLOT)) + ":PRINT\".\";");
        }
    }

    private void addStarter(int programStart, List<LoadmFile.Segment> art) throws DiskException, LinkException {
        var symbols = Map.of("firstBlock", FIRST_BLOCK, "start", programStart);
        Segment code = M6809.assemble(Path.of("starter"), STARTER_SOURCE, STARTER, symbols)
                .segment();
        var segments = new ArrayList<>(art);
        segments.add(new LoadmFile.Segment(STARTER, code.bytes()));
        statements.add(addFile("START", SPARE_SLOT_BLOCK, new LoadmFile(segments, STARTER)) + ":EXEC");
    }

    /** Returns the statements that load the file. */
    private String addFile(String name, int block, LoadmFile file) throws DiskException {
        disk.add(name + ".BIN", FileType.MACHINE_CODE, file.bytes());
        return String.format(Locale.ROOT, "POKE &HFFA2,%d:LOADM\"%s\"", block, name);
    }

    private void addListing() throws DiskException {
        var listing = new StringBuilder();
        for (int i = 0; i < statements.size(); i++) {
            listing.append(10 * (i + 1)).append(' ').append(statements.get(i)).append('\r');
        }
        disk.add("M.BAS", FileType.ASCII_BASIC, listing.toString().getBytes(StandardCharsets.US_ASCII));
    }
}
