package org.sandtable.machine.coco;

/**
 * Where the GIME's registers put a graphics screen.
 *
 * @param start a physical address, as are the others
 * @param bytes how many a line shows
 * @param depth bits in a dot
 * @param pitch from one row's address to the next's
 * @param scroll bytes by which each row is moved to the left
 */
public record Raster(int start, int bytes, int depth, int lines, int linesPerRow, int pitch, int scroll) {
    private static final int WIDE_ROWS = 0x80;
    private static final int[] BYTES_PER_ROW = {16, 20, 32, 40, 64, 80, 128, 160};
    private static final int[] BITS_PER_PIXEL = {1, 2, 4, 4};
    private static final int[] LINES_PER_ROW = {1, 1, 2, 8, 9, 10, 11, Integer.MAX_VALUE};

    static Raster of(Gime gime) {
        int resolution = gime.register(Gime.RESOLUTION);
        int bytes = BYTES_PER_ROW[resolution >> 2 & 7];
        int offset = gime.register(Gime.HORIZONTAL_OFFSET);
        return new Raster(
                (gime.register(Gime.SCREEN_HIGH) << 8 | gime.register(Gime.SCREEN_LOW)) * 8,
                bytes,
                BITS_PER_PIXEL[resolution & 3],
                gime.bodyLines(),
                LINES_PER_ROW[gime.register(Gime.VIDEO_MODE) & 7],
                (offset & WIDE_ROWS) != 0 ? 256 : bytes,
                2 * offset);
    }

    public int rowOf(int line) {
        return start + line / linesPerRow * pitch;
    }

    /** The address of a row's byte. A scrolled row wraps round at 256 bytes. */
    public int addressIn(int row, int column) {
        return row + (scroll + column & 0xFF);
    }
}
