package org.sandtable.model.text;

import java.nio.file.Path;
import java.util.Comparator;

/**
 * Something wrong with a user's file.
 *
 * @param line counted from 1
 * @param column counted from 1
 * @param offset in characters from the start of the text, as an editor shows it
 * @param code names the rule, for tests and quick fixes
 */
public record Problem(
        Path file, int line, int column, int offset, int length, Severity severity, String code, String message) {
    public static final Comparator<Problem> BY_PLACE =
            Comparator.comparing(Problem::file).thenComparingInt(Problem::offset);

    /** An error about a whole file or folder, placed at its start. */
    public static Problem error(Path file, String code, String message) {
        return new Problem(file, 1, 1, 0, 0, Severity.ERROR, code, message);
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }

    @Override
    public String toString() {
        return file + ":" + line + ":" + column + ": " + (isError() ? "" : "warning: ") + message;
    }
}
