package org.sandtable.exchange;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.sandtable.exchange.NewScenario.Original;

/** Fills a folder that is new or empty with a scenario, which appears whole or not at all. */
public final class NewFolder {
    private NewFolder() {}

    /** Hidden files, such as a new repository's, do not count. */
    public static boolean isFree(Path folder) {
        String[] visible = folder.toFile().list((parent, name) -> !name.startsWith("."));
        return visible == null ? !Files.exists(folder) : visible.length == 0;
    }

    /** @throws DirectoryNotEmptyException if the folder is not {@link #isFree free} */
    static void write(Path folder, Original original) throws IOException {
        boolean exists = Files.isDirectory(folder);
        if (!isFree(folder)) {
            String name = folder.toString();
            throw exists ? new DirectoryNotEmptyException(name) : new FileAlreadyExistsException(name);
        }
        Path home = exists
                ? folder
                : Files.createDirectories(folder.toAbsolutePath().getParent());
        Path scratch = Files.createTempDirectory(home, ".sandtable-");
        try {
            // A temporary folder itself is readable by its owner alone.
            Path draft = Files.createDirectory(scratch.resolve("draft"));
            original.copyInto(draft);
            if (exists) {
                moveFiles(draft, folder);
            } else {
                Files.move(draft, folder);
            }
        } finally {
            MoreFiles.deleteRecursively(scratch, RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }

    /** A folder that exists is kept, since a shell may be in it. It is no scenario until its game file comes, last. */
    private static void moveFiles(Path draft, Path folder) throws IOException {
        var files = new ArrayList<>(MoreFiles.listFiles(draft));
        files.sort(Comparator.comparing(file -> SourceArchive.isGameFile(file.toString())));
        List<Path> moved = new ArrayList<>();
        try {
            for (Path file : files) {
                moved.add(Files.move(file, folder.resolve(file.getFileName())));
            }
        } catch (IOException e) {
            for (Path file : moved) {
                Files.delete(file);
            }
            throw e;
        }
    }
}
