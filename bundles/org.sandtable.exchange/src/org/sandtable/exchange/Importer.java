package org.sandtable.exchange;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.sandtable.games.BuildException;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.Severity;
import org.sandtable.model.text.SourceException;
import org.sandtable.scenario.ScenarioFolder;

/** Imports a file whole or not at all: the scenario is checked as it would be, and only then written. */
public final class Importer {
    private Importer() {}

    /**
     * A disk becomes a new scenario in the folder; any other file goes into the scenario that is there.
     *
     * @throws SourceException if the file cannot be read or leaves a question open, or the folder cannot be written
     * @throws BuildException if the scenario has errors, or would have
     */
    public static ImportReport run(Path file, Path folder, ImportOptions options)
            throws SourceException, BuildException {
        if (DiskImport.recognises(file)) {
            return importDisk(file, folder, options);
        }
        ScenarioFolder before = ScenarioFolder.load(folder);
        ImportPlan plan = plan(file, before, options);
        new Rewrite(folder, before.sources(), plan.after().sources()).save();
        return plan.report();
    }

    private static ImportReport importDisk(Path file, Path folder, ImportOptions options) throws SourceException {
        var source = new Source(file);
        if (!options.equals(ImportOptions.NONE)) {
            throw source.refusal("A disk's scenario is imported whole, so this import has no use for options");
        }
        DiskImport disk = DiskImport.read(file);
        disk.into(folder);
        Problem flawed = source.problem(1, Severity.WARNING, "The scenario has errors, which sandtable check lists");
        return new ImportReport(
                disk.fileNames().stream()
                        .map(name -> "Wrote " + folder.resolve(name))
                        .toList(),
                disk.scenario().isPresent() ? List.of() : List.of(flawed));
    }

    /** What {@link #run} would do with any file but a disk, or how it would refuse. Nothing is written. */
    public static ImportPlan plan(Path file, ScenarioFolder before, ImportOptions options)
            throws SourceException, BuildException {
        var source = new Source(file);
        var draft =
                new Draft(source, before.scenario().orElseThrow(() -> new BuildException(before.problems())), options);
        read(source, draft);
        draft.checkOptionsWereUsed();

        ScenarioFolder after = before.after(draft.edit());
        List<Problem> problems = after.problems().stream()
                .map(problem -> draft.trace(problem, after))
                .toList();
        if (after.hasErrors()) {
            Problem verdict = source.refusal("Nothing was imported, because the scenario would have errors")
                    .problem();
            throw new BuildException(
                    Stream.concat(Stream.of(verdict), problems.stream().filter(Problem::isError))
                            .toList());
        }
        var report = new ImportReport(
                draft.changes(),
                Stream.concat(draft.warnings().stream(), problems.stream()).toList());
        return new ImportPlan(draft.edit(), report, after);
    }

    static void read(Source source, Draft draft) throws SourceException {
        byte[] bytes = source.bytes();
        String extension = source.extension();
        if (bytes.length == 0) {
            throw source.refusal("This file is empty");
        }
        if (Png.recognises(bytes) || extension.equals("png")) {
            PngImport.read(source, draft);
        } else {
            switch (extension) {
                case "csv", "tsv", "txt" -> CsvImport.read(source, draft);
                case "tmx", "tmj", "json" -> TiledImport.read(source, draft);
                case "mag" -> MagellanImport.read(source, draft);
                default -> throw source.refusal("Only .png, .csv, .tmx, .tmj and .mag files and disks can be imported");
            }
        }
    }
}
