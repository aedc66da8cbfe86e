package org.sandtable.games.stratego;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.sandtable.compiler.link.Image;
import org.sandtable.compiler.link.LinkException;
import org.sandtable.compiler.tms9900.Assembler;
import org.sandtable.disk.DiskException;
import org.sandtable.disk.ExtendedBasicProgram;
import org.sandtable.disk.TiDisk;
import org.sandtable.games.Resources;

/** The program that Extended BASIC runs, and the files from which it reads the game. */
final class Loader {
    /** From here to the top, memory is the loader's. The vector of its disk call comes first. */
    static final int RESIDENT = 0xFCF4;

    /** The part that is needed only at first lies below. */
    private static final int ORIGIN = RESIDENT - 108;

    private static final String SOURCE = "stratego/loader.a99";

    private Loader() {}

    static void writeTo(TiDisk disk, String name, Image game) throws DiskException, LinkException {
        disk.write(name, ExtendedBasicProgram.hiding(code(game.start())).file());
        List<byte[]> files = PackedFiles.of(game);
        for (int number = 1; number <= files.size(); number++) {
            disk.write("GAME" + number, files.get(number - 1));
        }
    }

    private static byte[] code(int start) throws LinkException {
        byte[] loading = Message.packed("LOADING");
        byte[] failure = Message.packed("DISK ERROR: PRESS ENTER");
        var symbols = Map.of(
                "START", start,
                "RESIDENT", RESIDENT,
                "BUFFER", PackedFiles.BUFFER,
                "FIRST_ADDRESS", PackedFiles.FIRST_ADDRESS,
                "GLYPHS", Message.GLYPHS,
                "NAMES", Message.NAMES,
                "SPRITES", Message.SPRITES,
                "COLOURS", Message.COLOURS,
                "LOADING_BYTES", loading.length,
                "FAILURE_BYTES", failure.length);
        var code = Assembler.assemble(Path.of(SOURCE), Resources.text(SOURCE), ORIGIN, symbols);
        return ByteBuffer.allocate(ExtendedBasicProgram.END - ORIGIN)
                .put(code.bytes())
                .put(code.labels().get("loading") - ORIGIN, loading)
                .put(code.labels().get("failure") - ORIGIN, failure)
                .array();
    }
}
