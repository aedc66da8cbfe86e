package org.sandtable.cli;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collections;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.zip.Deflater;

/** Copies jars into a folder without their signatures, since Java shares no class from a signed jar between runs. */
public final class Unsign {
    private Unsign() {}

    /** @param arguments the folder, and then the jars */
    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createDirectories(Path.of(arguments[0]));
        for (int i = 1; i < arguments.length; i++) {
            Path jar = Path.of(arguments[i]);
            Path copy = Files.createTempFile(folder, null, null);
            copy(jar, copy);
            // An archive of classes notes each jar's time, so two commands that start together must agree on it.
            Files.setLastModifiedTime(copy, Files.getLastModifiedTime(jar));
            Files.move(copy, folder.resolve(jar.getFileName()), StandardCopyOption.ATOMIC_MOVE);
        }
    }

    private static void copy(Path from, Path to) throws IOException {
        try (var in = new JarFile(from.toFile(), false);
                var out =
                        new JarOutputStream(new BufferedOutputStream(Files.newOutputStream(to)), withoutDigests(in))) {
            out.setLevel(Deflater.BEST_SPEED);
            for (JarEntry entry : Collections.list(in.entries())) {
                if (!entry.getName().matches("META-INF/[^/]*\\.(MF|SF|RSA|DSA|EC)")) {
                    out.putNextEntry(new JarEntry(entry.getName()));
                    in.getInputStream(entry).transferTo(out);
                }
            }
        }
    }

    private static Manifest withoutDigests(JarFile jar) throws IOException {
        var manifest = new Manifest(jar.getManifest());
        manifest.getEntries().clear();
        return manifest;
    }
}
