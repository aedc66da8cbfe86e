package org.sandtable.games.stratego;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.sandtable.compiler.link.Image;
import org.sandtable.compiler.link.LinkException;
import org.sandtable.compiler.link.Segment;
import org.sandtable.compiler.tms9900.Assembler;
import org.sandtable.disk.DiskException;
import org.sandtable.disk.ExtendedBasicProgram;
import org.sandtable.disk.TiDisk;
import org.sandtable.games.Resources;

/** The program that Extended BASIC runs, and the files from which it reads the game. */
final class Loader {
    private static final String SOURCE = "stratego/loader.a99";
    private static final int CODE_BYTES = 512;
    private static final byte[] LOADING = message("LOADING");
    private static final byte[] FAILURE = message("DISK ERROR: PRESS ENTER");
    private static final int BYTES = CODE_BYTES + LOADING.length + FAILURE.length;

    /** From here to the top, memory is the loader's. */
    static final int ORIGIN = ExtendedBasicProgram.origin(BYTES);

    /** It follows the first instruction. */
    static final int DISK_VECTOR = ORIGIN + 2;

    private static final int HEADER_BYTES = 6;
    private static final int PART_BYTES = 0x2000;

    private Loader() {}

    static void writeTo(TiDisk disk, String name, Image game) throws DiskException, LinkException {
        disk.write(name, ExtendedBasicProgram.hiding(code()).file());
        List<Segment> parts = partsOf(game);
        for (int number = 1; number <= parts.size(); number++) {
            Segment part = parts.get(number - 1);
            var file = ByteBuffer.allocate(HEADER_BYTES + part.bytes().length)
                    .putShort((short) part.address())
                    .putShort((short) part.bytes().length)
                    .putShort((short) (number == parts.size() ? game.start() : 0))
                    .put(part.bytes());
            disk.write("GAME" + number, file.array());
        }
    }

    private static byte[] code() throws LinkException {
        int messages = ORIGIN + CODE_BYTES;
        var symbols = Map.of("loading", messages, "failure", messages + LOADING.length);
        byte[] code = Assembler.assemble(Path.of(SOURCE), Resources.text(SOURCE), ORIGIN, symbols)
                .bytes();
        if (code.length > CODE_BYTES) {
            throw new IllegalStateException("The loader has grown to " + code.length + " bytes");
        }
        return ByteBuffer.allocate(BYTES)
                .put(code)
                .position(CODE_BYTES)
                .put(LOADING)
                .put(FAILURE)
                .array();
    }

    /** A message brings its own letters, as it may have to be shown when no font could be read. */
    private static byte[] message(String text) {
        byte[] patterns = Font.patternsOf(text);
        return ByteBuffer.allocate(Short.BYTES + patterns.length)
                .putShort((short) text.length())
                .put(patterns)
                .array();
    }

    /** Each file passes through video memory, so none may be large. */
    private static List<Segment> partsOf(Image game) {
        var parts = new ArrayList<Segment>();
        for (Segment segment : game.segments()) {
            byte[] bytes = segment.bytes();
            for (int at = 0; at < bytes.length; at += PART_BYTES) {
                int end = Math.min(at + PART_BYTES, bytes.length);
                parts.add(new Segment(segment.address() + at, Arrays.copyOfRange(bytes, at, end)));
            }
        }
        return parts;
    }
}
