package org.sandtable.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;

/** Runs the everyday commands and drops their output, so that the build can archive the classes that they load. */
public final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] scenarios) throws IOException {
        System.setProperty("java.awt.headless", "true");
        var nowhere = new PrintWriter(Writer.nullWriter());
        for (String scenario : scenarios) {
            Path folder = Files.createTempDirectory("sandtable");
            Path disk = folder.resolve("game.dsk");
            Main.run(nowhere, nowhere, "check", scenario);
            Main.run(nowhere, nowhere, "export", scenario, "-o", disk.toString());
            Main.run(nowhere, nowhere, "run", disk.toString(), "--frames", "10");
            Files.deleteIfExists(disk);
            Files.delete(folder);
        }
    }
}
