package org.sandtable.scenario;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.SourceException;
import org.sandtable.model.text.SourceText;

/** The files of a folder in the order of their names, with unsaved texts laid over them. */
final class FolderListing {
    private final Path folder;
    private final Map<String, String> unsaved;
    private final SortedSet<Path> files = new TreeSet<>((a, b) -> nameOf(a).compareTo(nameOf(b)));

    FolderListing(Path folder, Map<String, String> unsaved) throws SourceException {
        this.folder = folder;
        this.unsaved = unsaved;
        unsaved.keySet().forEach(name -> files.add(folder.resolve(name)));
        if (Files.isDirectory(folder)) {
            try (var entries = Files.list(folder)) {
                entries.filter(Files::isRegularFile).forEach(files::add);
            } catch (IOException | UncheckedIOException e) {
                throw refusal(folder, Rule.NO_FOLDER, "This folder cannot be read");
            }
        } else if (unsaved.isEmpty()) {
            String message = Files.exists(folder) ? "A scenario is a folder, not a file" : "There is no such folder";
            throw refusal(folder, Rule.NO_FOLDER, message);
        }
        // Editors and macOS leave files such as ._blue.forces beside the real ones.
        files.removeIf(file -> nameOf(file).startsWith("."));
    }

    static String nameOf(Path file) {
        return file.getFileName().toString();
    }

    List<Path> endingIn(String extension) {
        return files.stream()
                .filter(file -> nameOf(file).toLowerCase(Locale.ROOT).endsWith(extension))
                .toList();
    }

    Path gameFile() throws SourceException {
        List<Path> found = endingIn(FileKind.GAME.extension());
        if (found.isEmpty()) {
            throw refusal(folder, Rule.NO_GAME_FILE, "This folder has no .game file, so it is not a scenario");
        }
        if (found.size() > 1) {
            String message = "A scenario has one .game file, and this folder has " + nameOf(found.get(0)) + " too";
            throw refusal(found.get(1), Rule.TWO_GAME_FILES, message);
        }
        return found.get(0);
    }

    SourceText read(Path file) throws SourceException {
        String text = unsaved.get(nameOf(file));
        if (text != null) {
            return SourceText.of(file, text);
        }
        checkInside(file);
        return SourceText.read(file);
    }

    /** A stranger's scenario must not get at other files through a symbolic link. */
    private void checkInside(Path file) throws SourceException {
        try {
            if (Files.isSymbolicLink(file) && !file.toRealPath().startsWith(folder.toRealPath())) {
                throw refusal(file, Rule.LINK_OUT_OF_FOLDER, "This is a link out of the scenario; copy the file in");
            }
        } catch (IOException e) {
            throw refusal(file, Rule.LINK_OUT_OF_FOLDER, "This link cannot be followed");
        }
    }

    private static SourceException refusal(Path file, Rule rule, String message) {
        return new SourceException(Problem.error(file, rule.code(), message));
    }
}
