package org.sandtable.games.wargame;

import static org.sandtable.machine.coco.Coco3.BLOCK_SIZE;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
import org.sandtable.games.Resources;
import org.sandtable.games.packing.Packer;

/** Writes {@code M.BAS} and the files that it loads: the packed program, the packed art, and their unpacker. */
final class Loader {
    /** All but the window at $0000, and the vectors and registers from $FE00. */
    static final Region PROGRAM = new Region(BLOCK_SIZE, 0xFE00);

    private static final int PROGRAM_BLOCK = 0x30;
    private static final int ART_BLOCK = 0x37;

    static final int ART_ADDRESS = ART_BLOCK * BLOCK_SIZE;

    /** Even if it does not pack at all, so much art stays clear of what is still to be unpacked. */
    static final int ART_ROOM = BLOCK_SIZE + Staging.AMONG_BASIC - 64;

    /** Each LOADM goes back to the directory, so the files lie round its track. */
    private static final int LOWEST_GRANULE = 26;

    private static final String SOURCE = "wargame/loader.a09";

    private final RsDosDisk disk;
    private final List<String> statements = new ArrayList<>(List.of("WIDTH 32:CLS:PRINT\"LOADING\";"));
    private int spareBlock = Staging.USUAL_BLOCK;
    private int nextBank;

    private Loader(RsDosDisk disk) {
        this.disk = disk;
    }

    static void write(RsDosDisk disk, Image program, byte[] art) throws DiskException, LinkException {
        byte[] packedProgram = packed(program);
        byte[] packedArt = packed(art);
        var staging = new Staging(packedProgram.length + packedArt.length);
        var loader = new Loader(disk);
        loader.addBanks(PROGRAM_BLOCK, staging.place(0, packedProgram));
        loader.addBanks(ART_BLOCK, staging.place(packedProgram.length, packedArt));
        loader.addUnpacker(staging, program.start());
        loader.addListing();
    }

    private static byte[] packed(Image program) {
        var out = new ByteArrayOutputStream();
        for (Segment segment : program.segments()) {
            for (Segment part : Packer.codeApart(segment, program.memoryMap())) {
                out.write(PROGRAM_BLOCK);
                out.writeBytes(Packer.pack(part));
            }
        }
        return out.toByteArray();
    }

    /** The art comes last, so its end brings the program's blocks back. */
    private static byte[] packed(byte[] art) {
        var out = new ByteArrayOutputStream();
        out.write(ART_BLOCK);
        out.writeBytes(Packer.pack(new Segment(PROGRAM.start(), art)));
        out.writeBytes(new byte[] {PROGRAM_BLOCK, 0, 0});
        return out.toByteArray();
    }

    /** The files' numbers go up from that of the first block that they unpack into. */
    private void addBanks(int firstBlock, List<Staging.Load> loads) throws DiskException {
        nextBank = Math.max(nextBank, firstBlock - PROGRAM_BLOCK);
        for (Staging.Load load : loads) {
            String name = "BANK" + nextBank++;
            String poke = load.block() == spareBlock ? "" : "POKE &HFFA2," + load.block() + ":";
            spareBlock = load.block();
            statements.add(poke + addFile(name, load.segments()) + ":PRINT\".\";");
        }
    }

    private void addUnpacker(Staging staging, int programStart) throws DiskException, LinkException {
        var symbols = Map.of(
                "START", programStart,
                "FIRST_BLOCK", staging.firstBlock(),
                "FIRST_BYTE", staging.firstByte(),
                "LOW_START", Staging.LOW.start(),
                "LOW_END", Staging.LOW.end(),
                "HIGH_START", Staging.HIGH.start(),
                "HIGH_END", Staging.HIGH.end());
        Segment code = M6809.assemble(Path.of(SOURCE), Resources.text(SOURCE), Staging.UNPACKER, symbols)
                .segment();
        // So that the reset button starts BASIC afresh, and for 1.79 MHz. As POKEs they save the unpacker a sector.
        statements.add(addFile("START", List.of(code)) + ":POKE 113,0:POKE &HFFD9,0:EXEC");
    }

    /** Returns the statement that loads the file. */
    private String addFile(String name, List<Segment> segments) throws DiskException {
        List<LoadmFile.Segment> parts = segments.stream()
                .map(segment -> new LoadmFile.Segment(segment.address(), segment.bytes()))
                .toList();
        disk.add(name + ".BIN", FileType.MACHINE_CODE, new LoadmFile(parts, Staging.UNPACKER).bytes(), LOWEST_GRANULE);
        return "LOADM\"" + name + '"';
    }

    private void addListing() throws DiskException {
        var listing = new StringBuilder();
        for (int i = 0; i < statements.size(); i++) {
            listing.append(10 * (i + 1)).append(' ').append(statements.get(i)).append('\r');
        }
        disk.add("M.BAS", FileType.ASCII_BASIC, listing.toString().getBytes(StandardCharsets.US_ASCII), LOWEST_GRANULE);
    }
}
