package org.sandtable.disk;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Machine code hidden in a TI Extended BASIC program of one line, which starts it:
 *
 * <pre>
 * 10 CALL INIT :: CALL LOAD(16376,65,32,32,32,32,32,hi,lo) :: CALL LOAD(8196,63,248) :: CALL LINK("A")
 * </pre>
 *
 * The line enters the name A and the code's address in the table of linkable routines. BASIC loads a program against
 * the top of memory and never looks past its last line, so that is where the code goes.
 */
public final class ExtendedBasicProgram {
    /** The most that is known to load: BASIC reads the file through VDP memory. */
    public static final int MAX_CODE_BYTES = 11_000;

    /** The address after the last byte of every program. */
    public static final int END = 0xFFE8;

    private static final int HEADER_BYTES = 8;
    private static final int LINE_TABLE_BYTES = 4;
    private static final int LINE_NUMBER = 10;
    private static final int ROUTINE_TABLE = 0x3FF8;
    private static final int ROUTINE_TABLE_POINTER = 0x2004;

    // Tokens.
    private static final int CALL = 0x9D;
    private static final int NEXT_STATEMENT = 0x82;
    private static final int OPEN = 0xB7;
    private static final int CLOSE = 0xB6;
    private static final int COMMA = 0xB3;
    private static final int QUOTED = 0xC7;
    private static final int UNQUOTED = 0xC8;

    private final byte[] code;
    private final byte[] line;

    private ExtendedBasicProgram(byte[] code) {
        this.code = Arrays.copyOf(code, END - origin(code.length));
        this.line = lineThatStarts(entry());
    }

    /** Where code of this many bytes will lie and be entered. An odd length is padded, to keep the address even. */
    public static int origin(int codeBytes) {
        return END - codeBytes & ~1;
    }

    /** The program that runs code assembled for {@link #origin} of its length. */
    public static ExtendedBasicProgram hiding(byte[] code) throws DiskException {
        if (code.length > MAX_CODE_BYTES) {
            throw new DiskException("An Extended BASIC program can hide %d bytes of code, and this has %d"
                    .formatted(MAX_CODE_BYTES, code.length));
        }
        return new ExtendedBasicProgram(code);
    }

    /** Reads back what {@link #file} wrote, and refuses any other program. */
    public static ExtendedBasicProgram read(byte[] file) throws DiskException {
        int lengthAt = HEADER_BYTES + LINE_TABLE_BYTES;
        if (file.length > lengthAt) {
            int codeAt = Math.min(lengthAt + 1 + (file[lengthAt] & 0xFF), file.length);
            var program = hiding(Arrays.copyOfRange(file, codeAt, file.length));
            if (program.code.length > 0 && Arrays.equals(program.file(), file)) {
                return program;
            }
        }
        throw new DiskException("The Extended BASIC program on the disk was not written by Sandtable");
    }

    public byte[] code() {
        return code.clone();
    }

    public int entry() {
        return origin(code.length);
    }

    public int imageAddress() {
        return entry() - line.length - 1 - LINE_TABLE_BYTES;
    }

    /** What BASIC puts in memory: the line table, the line with its length before it, and the code. */
    public byte[] image() {
        return ByteBuffer.allocate(END - imageAddress())
                .putChar((char) LINE_NUMBER)
                .putChar((char) (entry() - line.length))
                .put((byte) line.length)
                .put(line)
                .put(code)
                .array();
    }

    /** The PROGRAM file: a check word, the last and first bytes of the line table, the last of all, then the image. */
    public byte[] file() {
        int table = imageAddress();
        int tableEnd = table + LINE_TABLE_BYTES - 1;
        return ByteBuffer.allocate(HEADER_BYTES + END - table)
                .putChar((char) (table ^ tableEnd))
                .putChar((char) tableEnd)
                .putChar((char) table)
                .putChar((char) (END - 1))
                .put(image())
                .array();
    }

    private static byte[] lineThatStarts(int entry) {
        var line = new ByteArrayOutputStream();
        call(line, "INIT", UNQUOTED);
        line.write(NEXT_STATEMENT);
        load(line, ROUTINE_TABLE, 'A', ' ', ' ', ' ', ' ', ' ', entry >> 8, entry & 0xFF);
        line.write(NEXT_STATEMENT);
        load(line, ROUTINE_TABLE_POINTER, ROUTINE_TABLE >> 8, ROUTINE_TABLE & 0xFF);
        line.write(NEXT_STATEMENT);
        call(line, "LINK", QUOTED, "A");
        line.write(0);
        return line.toByteArray();
    }

    private static void load(ByteArrayOutputStream line, int... numbers) {
        call(
                line,
                "LOAD",
                UNQUOTED,
                IntStream.of(numbers).mapToObj(Integer::toString).toArray(String[]::new));
    }

    private static void call(ByteArrayOutputStream line, String name, int argumentToken, String... arguments) {
        line.write(CALL);
        text(line, UNQUOTED, name);
        for (int i = 0; i < arguments.length; i++) {
            line.write(i == 0 ? OPEN : COMMA);
            text(line, argumentToken, arguments[i]);
        }
        if (arguments.length > 0) {
            line.write(CLOSE);
        }
    }

    private static void text(ByteArrayOutputStream line, int token, String text) {
        line.write(token);
        line.write(text.length());
        line.writeBytes(text.getBytes(StandardCharsets.US_ASCII));
    }
}
