package org.sandtable.ui.emulator.external;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sandtable.games.AtomicFile;

/**
 * The emulator that was last given a disk. It may outlast the workbench, so it is noted in a file: by its process's
 * number and, since numbers are used again, the second in which it started.
 */
record DiskHolder(Path note) {
    private static final Pattern NOTE = Pattern.compile("(\\d{1,18}) (\\d{1,18})");

    /** Linux reckons a start from the time of booting, which shifts a little as the clock is corrected. */
    private static final long SLACK_SECONDS = 5;

    void is(ProcessHandle emulator) throws IOException {
        AtomicFile.write(note, (emulator.pid() + " " + startOf(emulator)).getBytes(US_ASCII));
    }

    /** Empty once it has ended. */
    Optional<ProcessHandle> running() throws IOException {
        Matcher noted = NOTE.matcher(Files.exists(note) ? new String(Files.readAllBytes(note), US_ASCII) : "");
        if (!noted.matches()) {
            return Optional.empty();
        }
        return ProcessHandle.of(Long.parseLong(noted.group(1)))
                .filter(process -> Math.abs(startOf(process) - Long.parseLong(noted.group(2))) <= SLACK_SECONDS);
    }

    private static long startOf(ProcessHandle process) {
        return process.info().startInstant().orElse(Instant.EPOCH).getEpochSecond();
    }
}
