package org.sandtable.games;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.sandtable.scenario.FileKind;

/** Fills a folder that is new or empty with a scenario, which appears whole or not at all. */
public final class NewFolder {
    @FunctionalInterface
    public interface Content {
        void copyInto(Path emptyFolder) throws IOException;
    }

    private NewFolder() {}

    /** Hidden files, such as a new repository's, do not count. */
    public static boolean isFree(Path folder) {
        String[] visible = folder.toFile().list((parent, name) -> !name.startsWith("."));
        return visible == null ? !Files.exists(folder) : visible.length == 0;
    }

    /** @throws DirectoryNotEmptyException if the folder is not {@link #isFree free} */
    public static void write(Path folder, Content content) throws IOException {
        boolean exists = Files.isDirectory(folder);
        if (!isFree(folder)) {
            String name = folder.toString();
            throw exists ? new DirectoryNotEmptyException(name) : new FileAlreadyExistsException(name);
        }
        Path home = exists
                ? folder
                : AtomicFile.ensureFolder(folder.toAbsolutePath().getParent());
        Path draft = Files.createDirectory(Drafts.freshIn(home));
        try {
            content.copyInto(draft);
            for (Path file : MoreFiles.listFiles(draft)) {
                Drafts.force(file);
            }
            if (exists) {
                moveFiles(draft, folder);
            } else {
                Files.move(draft, folder);
            }
        } finally {
            Drafts.discard(draft);
        }
    }

    /** A folder that exists is kept, since a shell may be in it. It is no scenario until its game file comes, last. */
    private static void moveFiles(Path draft, Path folder) throws IOException {
        var files = new ArrayList<>(MoreFiles.listFiles(draft));
        files.sort(Comparator.comparing(file -> FileKind.GAME.names(file.toString())));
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
