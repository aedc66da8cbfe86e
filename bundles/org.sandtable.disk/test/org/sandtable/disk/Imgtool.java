package org.sandtable.disk;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** MAME's disk tool: a second opinion on both file systems. */
public final class Imgtool {
    private Imgtool() {}

    /** Runs in a folder and returns what was printed. Skips the test if the tool is missing and not required. */
    public static String run(Path folder, String... arguments) throws IOException, InterruptedException {
        var command = new ArrayList<>(List.of("imgtool"));
        command.addAll(List.of(arguments));
        Process process;
        try {
            process = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .start();
        } catch (IOException missing) {
            assertFalse(Boolean.getBoolean("sandtable.requireMame"), "imgtool is not installed");
            return abort("imgtool is not installed");
        }
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertEquals(0, process.waitFor(), printed);
        return printed;
    }
}
