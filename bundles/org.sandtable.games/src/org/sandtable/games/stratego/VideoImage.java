package org.sandtable.games.stratego;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.sandtable.disk.DiskException;
import org.sandtable.disk.TiDisk;
import org.sandtable.games.Stencil;

/** Video memory as the game wants it for one screen. {@code stratego.ti.video} has the same addresses. */
final class VideoImage {
    static final int WIDTH = 256;
    static final int HEIGHT = 192;

    /** From a cell to the one below it, in the pattern table or the colour table. */
    static final int ROW = WIDTH;

    private static final int COLOURS = 0x0000;
    private static final int SHAPES = 0x1B20;
    private static final int SHAPE_SIZE = 16;
    private static final int FONT = 0x1C20;
    private static final int LOW_ICONS = 0x1E20;
    private static final int END_OF_ICONS = 0x1FE0;
    private static final int PATTERNS = 0x2000;
    private static final int END_OF_PATTERNS = 0x3800;

    /** The disk controller's memory starts inside the pattern table, so the last five cells must be blank. */
    private static final int DISK_BUFFERS = 0x37D8;

    private final ByteBuffer memory = ByteBuffer.allocate(END_OF_PATTERNS);

    /** The canvas goes to the top left, and any rest of the screen is black. */
    VideoImage(Canvas canvas) {
        int width = canvas.width();
        Canvas.Tables tables = canvas.tables();
        for (int row = 0; row < tables.patterns().length / width; row++) {
            memory.put(PATTERNS + row * ROW, tables.patterns(), row * width, width);
            memory.put(COLOURS + row * ROW, tables.colours(), row * width, width);
        }
        memory.put(FONT, Font.patterns());
    }

    /**
     * Adds what the game draws with: the sprites and the icons. The first icons are hidden in the panel, one
     * to a row, and the game moves them to the disk controller's memory.
     */
    void addArt(List<Canvas> icons, int panelLeft, int panelRows) {
        memory.position(SHAPES);
        Stencil.readSheet("stratego/shapes.txt", SHAPE_SIZE).forEach(shape -> memory.put(shape.pattern()));
        for (int i = 0; i < icons.size(); i++) {
            if (i < panelRows) {
                memory.position(PATTERNS + i * ROW + panelLeft);
            } else if (i == panelRows) {
                memory.position(LOW_ICONS);
            }
            Canvas.Tables tables = icons.get(i).tables();
            memory.put(tables.patterns()).put(tables.colours());
        }
    }

    void writeTo(TiDisk disk, String name) throws DiskException {
        write(memory.array(), disk, name);
    }

    /**
     * No memory is free to hold a packed screen. So the patterns come first, by way of the colour table. The rest is
     * read to just below them, and unpacks over itself without ever catching up.
     */
    static void write(byte[] screen, TiDisk disk, String name) throws DiskException {
        byte[] patterns = pack(screen, PATTERNS, DISK_BUFFERS);
        byte[] rest = PackedFiles.last(pack(screen, COLOURS, END_OF_ICONS));
        disk.write(name + 1, PackedFiles.leadingTo(PATTERNS - rest.length, patterns));
        disk.write(name + 2, rest);
    }

    private static byte[] pack(byte[] screen, int start, int end) {
        return PackedFiles.forVideo(start, Arrays.copyOfRange(screen, start, end));
    }
}
