package org.sandtable.games;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The scenarios that come with Sandtable, and the small ones that a new scenario starts from. */
public final class ShippedScenarios {
    /** A jar cannot be listed in the same way with and without OSGi, so a file names the contents. */
    private static final List<String> FILES =
            Resources.text("shipped.txt").lines().toList();

    private static final String SCENARIOS = "scenarios/";

    private ShippedScenarios() {}

    public static List<String> names() {
        return FILES.stream()
                .filter(file -> file.startsWith(SCENARIOS))
                .map(file -> file.split("/")[1])
                .distinct()
                .toList();
    }

    /** @throws java.nio.file.DirectoryNotEmptyException if the folder holds anything but hidden files */
    public static void copy(String name, Path folder) throws IOException {
        copyFolder(SCENARIOS + name + "/", folder);
    }

    /** @throws java.nio.file.DirectoryNotEmptyException if the folder holds anything but hidden files */
    public static void copyTemplate(String game, Path folder) throws IOException {
        copyFolder("templates/" + game + "/", folder);
    }

    private static void copyFolder(String source, Path folder) throws IOException {
        NewFolder.write(folder, draft -> {
            for (String file : FILES) {
                if (file.startsWith(source)) {
                    Files.write(
                            draft.resolve(file.substring(source.length())),
                            Resources.find(file).orElseThrow());
                }
            }
        });
    }
}
