package org.sandtable.disk;

import static org.sandtable.disk.TiDisk.SECTOR_BYTES;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The sector that describes a file on a TI disk. It lists the data as extents of three bytes, little-endian: twelve
 * bits for the first sector, and twelve for the place in the file of the last.
 */
record TiDescriptor(int sector, String name, int flags, int recordLength, int lastSectorBytes, List<Integer> data) {
    private static final int FLAGS = 12;
    private static final int SECTOR_COUNT = 14;
    private static final int LAST_SECTOR_BYTES = 16;
    private static final int RECORD_LENGTH = 17;
    private static final int EXTENTS = 28;

    private static final int PROGRAM = 0x01;
    private static final int INTERNAL = 0x02;
    private static final int PROTECTED = 0x08;
    private static final int VARIABLE = 0x80;

    static TiDescriptor program(int sector, String name, int size, List<Integer> data) {
        return new TiDescriptor(sector, name, PROGRAM, 0, size % SECTOR_BYTES, data);
    }

    static TiDescriptor parse(int sector, ByteBuffer bytes) throws DiskException {
        String name = TiDisk.nameIn(bytes);
        int count = bytes.getChar(SECTOR_COUNT);
        var data = new ArrayList<Integer>();
        for (int at = EXTENTS; data.size() < count; at += 3) {
            int extent = at == SECTOR_BYTES ? 0 : Integer.reverseBytes(bytes.getInt(at - 1)) >>> 8;
            int length = (extent >> 12) + 1 - data.size();
            if (extent == 0) {
                throw TiDisk.damaged("the sectors of " + name + " end before the file does");
            }
            if (length <= 0) {
                throw TiDisk.damaged("the sectors of " + name + " run in a loop");
            }
            int first = extent & 0xFFF;
            IntStream.range(first, first + length).forEach(data::add);
        }
        return new TiDescriptor(
                sector,
                name,
                bytes.get(FLAGS) & 0xFF,
                bytes.get(RECORD_LENGTH) & 0xFF,
                bytes.get(LAST_SECTOR_BYTES) & 0xFF,
                List.copyOf(data.subList(0, count)));
    }

    byte[] toBytes() throws DiskException {
        ByteBuffer bytes = ByteBuffer.allocate(SECTOR_BYTES)
                .put(TiDisk.padded(name))
                .put(FLAGS, (byte) flags)
                .putChar(SECTOR_COUNT, (char) data.size())
                .put(LAST_SECTOR_BYTES, (byte) lastSectorBytes)
                .put(RECORD_LENGTH, (byte) recordLength)
                .position(EXTENTS);
        int first = 0;
        for (int last = 0; last < data.size(); last++) {
            if (last + 1 == data.size() || data.get(last + 1) != data.get(last) + 1) {
                if (!bytes.hasRemaining()) {
                    throw new DiskException("The disk's free space is in too many pieces to hold " + name);
                }
                int extent = data.get(first) | last << 12;
                bytes.put((byte) extent).put((byte) (extent >> 8)).put((byte) (extent >> 16));
                first = last + 1;
            }
        }
        return bytes.array();
    }

    boolean isProtected() {
        return has(PROTECTED);
    }

    /** Records never cross sectors, so a file of records is taken as its whole sectors. */
    int size() {
        boolean endsShort = has(PROGRAM) && lastSectorBytes != 0 && !data.isEmpty();
        return data.size() * SECTOR_BYTES - (endsShort ? SECTOR_BYTES - lastSectorBytes : 0);
    }

    DiskFile catalogueLine() {
        String records = (has(INTERNAL) ? "INT" : "DIS") + (has(VARIABLE) ? "/VAR " : "/FIX ") + recordLength;
        return new DiskFile(name, has(PROGRAM) ? TiDisk.PROGRAM : records, size());
    }

    /** Every sector that the file takes up, this one included. */
    IntStream sectors() {
        return IntStream.concat(IntStream.of(sector), data.stream().mapToInt(Integer::intValue));
    }

    private boolean has(int flag) {
        return (flags & flag) != 0;
    }
}
