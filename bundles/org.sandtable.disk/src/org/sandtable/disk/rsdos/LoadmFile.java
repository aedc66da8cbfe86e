package org.sandtable.disk.rsdos;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.sandtable.disk.DiskException;

/** Machine code as LOADM reads it: segments, each with its address, and then the address at which EXEC begins. */
public record LoadmFile(List<Segment> segments, int entry) {
    private static final int HEADER_SIZE = 5;
    private static final int MEMORY_SIZE = 0x10000;
    private static final byte SEGMENT = 0;
    private static final byte END = (byte) 0xFF;

    public record Segment(int address, byte[] data) {
        public Segment {
            if (!fits(address, data.length)) {
                throw new IllegalArgumentException(data.length + " bytes at " + address + " are not a segment");
            }
        }
    }

    public LoadmFile {
        segments = List.copyOf(segments);
        if (!fits(entry, 1)) {
            throw new IllegalArgumentException(entry + " is not an address");
        }
    }

    /** As under Disk BASIC, any mark but 0 begins the end, and whatever follows the end is ignored. */
    public static LoadmFile parse(byte[] file) throws DiskException {
        ByteBuffer in = ByteBuffer.wrap(file);
        var segments = new ArrayList<Segment>();
        try {
            while (in.get() == SEGMENT) {
                byte[] data = new byte[in.getChar()];
                int address = in.getChar();
                if (!fits(address, data.length)) {
                    throw new DiskException("The segment at $%04X is empty or runs past $FFFF".formatted(address));
                }
                in.get(data);
                segments.add(new Segment(address, data));
            }
            in.getChar();
            return new LoadmFile(segments, in.getChar());
        } catch (BufferUnderflowException cutShort) {
            throw new DiskException("The machine code is cut short at byte " + file.length);
        }
    }

    public byte[] bytes() {
        int size = segments.stream()
                .mapToInt(each -> HEADER_SIZE + each.data.length)
                .sum();
        ByteBuffer out = ByteBuffer.allocate(size + HEADER_SIZE);
        for (Segment segment : segments) {
            out.put(SEGMENT).putChar((char) segment.data.length).putChar((char) segment.address);
            out.put(segment.data);
        }
        return out.put(END).putChar((char) 0).putChar((char) entry).array();
    }

    /** LOADM would take a length of 0 for 65,536. */
    private static boolean fits(int address, int length) {
        return address >= 0 && length > 0 && length < MEMORY_SIZE && address <= MEMORY_SIZE - length;
    }
}
