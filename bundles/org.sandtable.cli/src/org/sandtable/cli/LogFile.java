package org.sandtable.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.sandtable.games.AtomicFile;

/** A log that grows a game at a time. An {@link Interruption} lets the last game be written. */
final class LogFile implements AutoCloseable {
    private final OutputStream out;

    LogFile(Path file) throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        if (folder != null) {
            AtomicFile.ensureFolder(folder);
        }
        out = Files.newOutputStream(file);
    }

    void append(String lines) {
        try {
            out.write(lines.getBytes(StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
