package org.sandtable.model.text;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A file's text, safe to hand to a parser. It is what an Eclipse editor shows, line ends kept and the byte-order mark
 * hidden, so an offset means the same in both.
 */
public final class SourceText {
    public static final int MAX_BYTES = 1024 * 1024;

    private static final String BYTE_ORDER_MARK = "\uFEFF";
    private static final Pattern LINE_END = Pattern.compile("\r\n?|\n");

    private final Path file;
    private final boolean marked;
    private final String text;
    private final int[] lineStarts;

    private SourceText(Path file, String text) {
        this.file = file;
        this.marked = text.startsWith(BYTE_ORDER_MARK);
        this.text = marked ? text.substring(1) : text;
        this.lineStarts = IntStream.concat(
                        IntStream.of(0), LINE_END.matcher(this.text).results().mapToInt(MatchResult::end))
                .toArray();
    }

    /** @throws SourceException if the file cannot be read, is too large, is not UTF-8 or is nested too deeply */
    public static SourceText read(Path file) throws SourceException {
        byte[] bytes = bytesOf(file);
        checkSize(file, bytes);
        var characters = CharBuffer.allocate(bytes.length);
        var result = StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes), characters, true);
        var source = new SourceText(file, characters.flip().toString());
        if (result.isError()) {
            throw new SourceException(source.error(
                    source.text.length(), 1, "not-utf-8", "This file is not UTF-8 text; save it again as UTF-8"));
        }
        Nesting.check(source);
        return source;
    }

    /** Text that is not on disk, such as an editor's, under the same limits. */
    public static SourceText of(Path file, String text) throws SourceException {
        checkSize(file, text.getBytes(StandardCharsets.UTF_8));
        var source = new SourceText(file, text);
        Nesting.check(source);
        return source;
    }

    private static byte[] bytesOf(Path file) throws SourceException {
        try (var in = Files.newInputStream(file)) {
            return in.readNBytes(MAX_BYTES + 1);
        } catch (NoSuchFileException e) {
            throw unreadable(file, "it does not exist");
        } catch (AccessDeniedException e) {
            throw unreadable(file, "permission is denied");
        } catch (IOException e) {
            throw unreadable(file, e.getMessage());
        }
    }

    private static SourceException unreadable(Path file, String reason) {
        return new SourceException(Problem.error(file, "unreadable", "This file cannot be read: " + reason));
    }

    private static void checkSize(Path file, byte[] bytes) throws SourceException {
        if (bytes.length > MAX_BYTES) {
            throw new SourceException(Problem.error(file, "too-large", "This file is larger than the limit of 1 MB"));
        }
    }

    public Path file() {
        return file;
    }

    public String text() {
        return text;
    }

    /** The file as it was read, with its byte-order mark if it had one. */
    public byte[] bytes() {
        return (marked ? BYTE_ORDER_MARK + text : text).getBytes(StandardCharsets.UTF_8);
    }

    /** The line, counted from 1, that holds an offset. */
    public int lineOf(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    /** The column, counted from 1, of an offset. */
    public int columnOf(int offset) {
        return offset - lineStarts[lineOf(offset) - 1] + 1;
    }

    /** The inverse of {@link #lineOf} and {@link #columnOf}. A place beyond the text gives its end. */
    public int offsetOf(int line, int column) {
        return line > lineStarts.length ? text.length() : Math.min(lineStarts[line - 1] + column - 1, text.length());
    }

    public Problem problem(int offset, int length, Severity severity, String code, String message) {
        int start = Math.min(offset, text.length());
        return new Problem(
                file,
                lineOf(start),
                columnOf(start),
                start,
                Math.min(length, text.length() - start),
                severity,
                code,
                message);
    }

    public Problem error(int offset, int length, String code, String message) {
        return problem(offset, length, Severity.ERROR, code, message);
    }
}
