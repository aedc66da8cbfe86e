package org.sandtable.system.tests;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** A second opinion on an exported disk, from MAME's {@code imgtool}. */
public final class Imgtool {
    private Imgtool() {}

    /** Skips the test if the tool is missing and not required. */
    public static String listing(String format, Path disk) {
        try (var printed = new ProcessBuilder("imgtool", "dir", format, disk.toString())
                .start()
                .getInputStream()) {
            return new String(printed.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException missing) {
            assertFalse(Boolean.getBoolean("sandtable.requireMame"), "imgtool is not installed");
            return abort("imgtool is not installed");
        }
    }
}
