package org.sandtable.disk;

import static org.sandtable.disk.Catalogue.SECTOR_BYTES;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * The sector that describes a file on a TI disk. It lists the data as extents of three bytes, little-endian: twelve
 * bits for the first sector, and twelve for the place in the file of the last.
 */
record TiDescriptor(int sector, String name, int flags, int recordLength, int lastSectorBytes, List<Integer> data) {
    private static final int LONG_RECORD_LENGTH = 10;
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

    /** @param damage is told if the extents do not add up to the file, of which the rest is then left out */
    static TiDescriptor parse(int sector, ByteBuffer bytes, int sectorsPerUnit, Consumer<String> damage) {
        String name = TiDisk.nameIn(bytes);
        int count = bytes.getChar(SECTOR_COUNT);
        var data = new ArrayList<Integer>();
        for (int at = EXTENTS; data.size() < count; at += 3) {
            int extent = at == SECTOR_BYTES ? 0 : Integer.reverseBytes(bytes.getInt(at - 1)) >>> 8;
            int length = Math.min(count, (extent >> 12) + 1) - data.size();
            if (extent == 0 || length <= 0) {
                damage.accept(
                        "the sectors of " + name + (extent == 0 ? " end before the file does" : " run in a loop"));
                break;
            }
            // Twelve bits reach every sector while units are pairs. On larger disks they count units.
            int first = (extent & 0xFFF) * (sectorsPerUnit > 2 ? sectorsPerUnit : 1);
            IntStream.range(first, first + length).forEach(data::add);
        }
        int recordLength = bytes.get(RECORD_LENGTH) & 0xFF;
        return new TiDescriptor(
                sector,
                name,
                bytes.get(FLAGS) & 0xFF,
                recordLength == 0 ? bytes.getChar(LONG_RECORD_LENGTH) : recordLength,
                bytes.get(LAST_SECTOR_BYTES) & 0xFF,
                List.copyOf(data));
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

    String type() {
        String records = (has(INTERNAL) ? "INT" : "DIS") + (has(VARIABLE) ? "/VAR " : "/FIX ") + recordLength;
        return has(PROGRAM) ? TiDisk.PROGRAM : records;
    }

    String kind() {
        if (has(PROGRAM)) {
            return "memory image";
        }
        return has(INTERNAL) ? "binary records" : "text records";
    }

    DiskFile catalogueLine() {
        return new DiskFile(name, type(), size());
    }

    /** Every sector that the file takes up, this one included. */
    IntStream sectors() {
        return IntStream.concat(IntStream.of(sector), data.stream().mapToInt(Integer::intValue));
    }

    private boolean has(int flag) {
        return (flags & flag) != 0;
    }
}
