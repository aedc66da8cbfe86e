package org.sandtable.exchange;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import org.sandtable.games.AtomicFile;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.Severity;
import org.sandtable.model.text.SourceException;
import org.sandtable.model.text.SourceText;

/** A file that is read for an import, and the place to which its faults point. */
record Source(Path file) {
    private static final int MAX_MEGABYTES = 64;
    private static final String CODE = "import";

    /** A scenario's files, by their names alone. */
    static SortedMap<String, byte[]> bytesByName(List<SourceText> files) {
        var bytes = new TreeMap<String, byte[]>();
        files.forEach(text -> bytes.put(new Source(text.file()).name(), text.bytes()));
        return bytes;
    }

    byte[] bytes() throws SourceException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw refusal("This is a folder or a device, not a file");
        }
        try {
            if (Files.size(file) > MAX_MEGABYTES << 20) {
                throw refusal("This file is larger than the limit of " + MAX_MEGABYTES + " MB");
            }
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw refusal("This file cannot be read: " + AtomicFile.reasonFor(e));
        }
    }

    /** For formats in which all that matters is ASCII, so that the writer's character set does not. */
    String looseText() throws SourceException {
        return new String(bytes(), StandardCharsets.UTF_8).replace("\uFEFF", "");
    }

    String name() {
        return String.valueOf(file.getFileName());
    }

    String stem() {
        return name().replaceFirst("\\.[^.]*$", "");
    }

    /** In lower case, without the dot. */
    String extension() {
        return name().substring(stem().length()).replace(".", "").toLowerCase(Locale.ROOT);
    }

    SourceException refusal(String message) {
        return refusal(1, message);
    }

    SourceException refusal(int line, String message) {
        return new SourceException(problem(line, Severity.ERROR, message));
    }

    Problem problem(int line, Severity severity, String message) {
        return new Problem(file, Math.max(1, line), 1, 0, 0, severity, CODE, message);
    }
}
