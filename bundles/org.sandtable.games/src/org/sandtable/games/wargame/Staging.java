package org.sandtable.games.wargame;

import static org.sandtable.machine.coco.Coco3.BLOCK_SIZE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.sandtable.compiler.link.Region;
import org.sandtable.compiler.link.Segment;

/**
 * Where the packed bytes wait while BASIC is still running, in blocks $38-$3F. Their end fills the gaps in its memory.
 * If there are more, they start in the highest of the blocks below, which are put at $4000 in turn to be filled.
 * Unpacking works upwards from block $30, and so reaches those only when they have been read.
 */
final class Staging {
    /** In BASIC's graphics pages. */
    static final int UNPACKER = 0x0E00;

    /** Between the unpacker and M.BAS. Its size is a multiple of four, for the unpacker's sake. */
    static final Region LOW = new Region(UNPACKER + 0x100, 0x2600);

    /** Between M.BAS and the stack. */
    static final Region HIGH = new Region(0x2800, 0x7E00);

    static final int AMONG_BASIC = LOW.size() + HIGH.size();

    /** The block that BASIC has at $4000. */
    static final int USUAL_BLOCK = 0x3A;

    private static final int SPARE_SLOT = 0x4000;
    private static final int BASIC_BLOCK = 0x38;

    /** The unpacker begins by moving the gaps' contents to this block. */
    private static final int MOVED_BLOCK = 0x3C;

    /** What one LOADM can do, with a block at $4000. */
    record Load(int block, List<Segment> segments) {}

    /** How many of the bytes lie below BASIC. */
    private final int banked;

    Staging(int size) {
        banked = Math.max(0, size - AMONG_BASIC);
    }

    int firstBlock() {
        return banked == 0 ? MOVED_BLOCK : physicalStart() / BLOCK_SIZE;
    }

    /** Its offset in the {@link #firstBlock}. */
    int firstByte() {
        return physicalStart() % BLOCK_SIZE;
    }

    /** The loads for the bytes from an offset among them all. */
    List<Load> place(int offset, byte[] bytes) {
        var loads = new ArrayList<Load>();
        int done = 0;
        while (done < bytes.length && offset + done < banked) {
            int physical = physicalStart() + offset + done;
            int end = Math.min(bytes.length, done + BLOCK_SIZE - physical % BLOCK_SIZE);
            var part = new Segment(SPARE_SLOT + physical % BLOCK_SIZE, Arrays.copyOfRange(bytes, done, end));
            loads.add(new Load(physical / BLOCK_SIZE, List.of(part)));
            done = end;
        }
        if (done < bytes.length) {
            var rest = new Segment(LOW.start() + offset + done - banked, Arrays.copyOfRange(bytes, done, bytes.length));
            loads.add(new Load(
                    USUAL_BLOCK,
                    rest.cutAt(LOW.end()).stream().map(Staging::pastListing).toList()));
        }
        return loads;
    }

    private static Segment pastListing(Segment part) {
        return LOW.contains(part.address())
                ? part
                : new Segment(part.address() - LOW.end() + HIGH.start(), part.bytes());
    }

    private int physicalStart() {
        return BASIC_BLOCK * BLOCK_SIZE - banked;
    }
}
