package org.sandtable.machine;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.imageio.ImageIO;

/** Runs MAME in a scratch folder, without a window, sound, settings files or network. */
public final class Mame {
    private static final int TIME_LIMIT_SECONDS = 300;
    private static final Path LAUNCHER = Path.of(System.getProperty("sandtable.root"), "releng", "headless-mame");

    private final Path folder;

    /** Skips the calling test where MAME cannot run; fails it if MAME is missing but required. */
    public Mame(Path folder) throws InterruptedException {
        boolean installed = isInstalled();
        assertTrue(installed || !Boolean.getBoolean("sandtable.requireMame"), "MAME is not installed");
        assumeTrue(installed, "MAME is not installed");
        assumeTrue(hasNamespaces(), "network namespaces are not available");
        this.folder = folder;
    }

    /** Supplies a stand-in ROM, named like {@code coco3/disk11.rom}. A wrong checksum only draws a warning. */
    public void rom(String name, byte[] contents) throws IOException {
        Path file = folder.resolve("roms").resolve(name);
        Files.createDirectories(file.getParent());
        Files.write(file, contents);
    }

    /**
     * Runs a machine under a Lua script, in the scratch folder, and returns what was printed. The script should flush
     * and end with {@code os.exit(0)}: MAME 0.251 often crashes in its own shutdown once Lua has a callback.
     */
    public String run(String machine, String script, String... options) throws IOException, InterruptedException {
        Files.writeString(folder.resolve("script.lua"), script);
        var command = new ArrayList<>(List.of(LAUNCHER.toString(), machine));
        command.addAll(List.of(options));
        Path log = folder.resolve("mame.log");
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            boolean ended = process.waitFor(TIME_LIMIT_SECONDS, TimeUnit.SECONDS);
            String printed = new String(Files.readAllBytes(log), StandardCharsets.UTF_8);
            assertTrue(ended && process.exitValue() == 0, () -> "MAME did not end well:\n" + printed);
            return printed;
        } finally {
            process.destroyForcibly();
        }
    }

    /** The lines of disassembly that a script printed after a bar, with single spaces. */
    public static List<String> listingIn(String printed) {
        return printed.lines()
                .filter(line -> line.startsWith("| "))
                .map(line -> line.substring(2).strip().replaceAll("\\s+", " "))
                .toList();
    }

    /** Reads a snapshot, or a recording of one. */
    public static Picture picture(Path png) throws IOException {
        BufferedImage image = ImageIO.read(png.toFile());
        int width = image.getWidth();
        int[] argb = image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
        return new Picture(
                width,
                image.getHeight(),
                Arrays.stream(argb).map(pixel -> pixel & 0xFFFFFF).toArray());
    }

    /** Debian keeps MAME in /usr/games, which is not always on the path. */
    private static boolean isInstalled() {
        return Arrays.stream((System.getenv("PATH") + File.pathSeparator + "/usr/games").split(File.pathSeparator))
                .anyMatch(directory -> Files.isExecutable(Path.of(directory, "mame")));
    }

    private static boolean hasNamespaces() throws InterruptedException {
        try {
            return new ProcessBuilder("unshare", "-rn", "true").start().waitFor() == 0;
        } catch (IOException noUnshare) {
            return false;
        }
    }
}
