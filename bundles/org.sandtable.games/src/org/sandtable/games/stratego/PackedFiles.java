package org.sandtable.games.stratego;

import com.google.common.primitives.Bytes;
import com.google.common.primitives.Shorts;
import java.util.ArrayList;
import java.util.List;
import org.sandtable.compiler.link.Image;
import org.sandtable.compiler.link.Segment;
import org.sandtable.games.packing.Packer;

/** What the loader reads: packed segments, and then a word that says where in video memory the next file goes. */
final class PackedFiles {
    /** Where the first file of a name goes, after the request for it. */
    static final int BUFFER = 0x20;

    /** A lower word is not a segment's address, and so ends a file. */
    static final int FIRST_ADDRESS = 0x2000;

    private static final int IN_VIDEO_MEMORY = 0x4000;

    /** The game's files pass below the message that is shown meanwhile. */
    private static final int LONGEST_PROGRAM = Message.NAMES - BUFFER - Short.BYTES;

    private PackedFiles() {}

    static byte[] forVideo(int address, byte[] bytes) {
        return Packer.pack(new Segment(IN_VIDEO_MEMORY + address, bytes));
    }

    static byte[] leadingTo(int nextBuffer, byte[] segments) {
        return Bytes.concat(segments, Shorts.toByteArray((short) nextBuffer));
    }

    static byte[] last(byte[] segments) {
        return leadingTo(0, segments);
    }

    /** A file for each part of memory, or more if it is too full for one. */
    static List<byte[]> of(Image game) {
        var files = new ArrayList<byte[]>();
        for (Segment segment : game.segments()) {
            files.add(new byte[0]);
            Packer.codeApart(segment, game.memoryMap()).forEach(part -> append(part, files));
        }
        int last = files.size() - 1;
        for (int i = 0; i <= last; i++) {
            files.set(i, leadingTo(i == last ? 0 : BUFFER, files.get(i)));
        }
        return files;
    }

    private static void append(Segment segment, List<byte[]> files) {
        byte[] packed = Packer.pack(segment);
        int last = files.size() - 1;
        if (packed.length > LONGEST_PROGRAM) {
            segment.cutAt(segment.address() + segment.bytes().length / 2).forEach(half -> append(half, files));
        } else if (files.get(last).length + packed.length > LONGEST_PROGRAM) {
            files.add(packed);
        } else {
            files.set(last, Bytes.concat(files.get(last), packed));
        }
    }
}
