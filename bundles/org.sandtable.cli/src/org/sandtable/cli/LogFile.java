package org.sandtable.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** A log that grows a game at a time, and holds only whole lines even if the process is interrupted. */
final class LogFile implements AutoCloseable {
    private final OutputStream out;
    private boolean stopped;

    LogFile(Path file) throws IOException {
        Path folder = file.toAbsolutePath().getParent();
        if (folder != null) {
            Files.createDirectories(folder);
        }
        out = Files.newOutputStream(file);
        Runtime.getRuntime().addShutdownHook(new Thread(this::stop));
    }

    synchronized void append(String lines) {
        try {
            if (!stopped) {
                out.write(lines.getBytes(StandardCharsets.UTF_8));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Waits for a write under way, since the process ends when its hooks do. */
    private synchronized void stop() {
        stopped = true;
    }

    @Override
    public void close() throws IOException {
        out.close();
    }
}
