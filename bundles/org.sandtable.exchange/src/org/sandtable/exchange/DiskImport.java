package org.sandtable.exchange;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import org.sandtable.disk.Catalogue;
import org.sandtable.disk.DiskException;
import org.sandtable.games.AtomicFile;
import org.sandtable.games.NewFolder;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.SourceException;
import org.sandtable.model.view.Scenario;
import org.sandtable.scenario.FileKind;
import org.sandtable.scenario.Rule;
import org.sandtable.scenario.ScenarioFolder;

/** The scenario that an exported disk carries, read and ready to become a folder. */
public final class DiskImport {
    private final SortedMap<String, byte[]> files;
    private final ScenarioFolder contents;

    private DiskImport(Path disk, SortedMap<String, byte[]> files) {
        this.files = files;
        var texts = new HashMap<String, String>();
        files.forEach((name, bytes) -> texts.put(name, new String(bytes, StandardCharsets.UTF_8)));
        // Since the disk is no folder, no other file is read.
        contents = ScenarioFolder.load(disk, texts);
    }

    /** Whether a file is a disk image by its content, or else claims to be one by its name. */
    public static boolean recognises(Path file) throws SourceException {
        var source = new Source(file);
        byte[] bytes = source.bytes();
        return !Png.recognises(bytes)
                && (Catalogue.recognises(bytes) || source.extension().equals(ExportKind.DISK.extension()));
    }

    /** @throws SourceException if the disk carries no scenario that this release can take */
    public static DiskImport read(Path file) throws SourceException {
        var source = new Source(file);
        try {
            var found = new DiskImport(file, SourceOnDisk.read(Catalogue.of(source.bytes())));
            if (found.contents.problems().stream().map(Problem::code).anyMatch(Rule.NEWER_FORMAT.code()::equals)) {
                throw SourceArchive.newer();
            }
            return found;
        } catch (DiskException e) {
            throw source.refusal(e.getMessage());
        } catch (InvalidPathException e) {
            throw source.refusal("The scenario has a file called \"" + e.getInput()
                    + "\", which this system's character set cannot spell; use a UTF-8 locale");
        }
    }

    public List<String> fileNames() {
        return List.copyOf(files.keySet());
    }

    public String gameFileName() {
        return files.keySet().stream().filter(FileKind.GAME::names).findFirst().orElseThrow();
    }

    /** A safe name for its folder, after its game file. */
    public String folderName() {
        String name = NewScenario.folderName(new Source(Path.of(gameFileName())).stem());
        return name.isEmpty() ? "scenario" : name;
    }

    /** Empty if it has errors. It can still be imported, so that they can be mended. */
    public Optional<Scenario> scenario() {
        return contents.scenario();
    }

    /** Writes every file as it was exported, byte for byte, or none. */
    public void into(Path folder) throws SourceException {
        try {
            NewFolder.write(folder, draft -> {
                for (var file : files.entrySet()) {
                    Files.write(draft.resolve(file.getKey()), file.getValue(), StandardOpenOption.CREATE_NEW);
                }
            });
        } catch (DirectoryNotEmptyException e) {
            throw new Source(folder)
                    .refusal("This folder is not empty; a disk becomes a new scenario, so name a new one");
        } catch (IOException e) {
            throw new Source(folder).refusal("This cannot be written: " + AtomicFile.reasonFor(e));
        }
    }
}
