package org.sandtable.cli;

import java.nio.file.Path;
import java.util.Optional;
import org.sandtable.exchange.ImportKind;
import org.sandtable.exchange.ImportOptions;
import org.sandtable.exchange.ImportReport;
import org.sandtable.exchange.Importer;
import org.sandtable.games.BuildException;
import org.sandtable.model.Square;
import org.sandtable.model.text.SourceException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "import",
        description = "Brings a PNG, CSV, Tiled or Magellan file into a scenario, or an exported disk into a new one.",
        footer = {
            "  sandtable import forces.csv my-battle --as forces",
            "  sandtable import my-battle.dsk copy-of-my-battle"
        })
final class ImportCommand extends Subcommand {
    @Parameters(
            index = "0",
            paramLabel = "FILE",
            description = "A .png, .csv, .tmx, .tmj or .mag file, or a disk image.")
    Path file;

    @Parameters(index = "1", paramLabel = "DIR", description = "A scenario's folder; for a disk, a new or empty one.")
    Path folder;

    @Option(names = "--as", paramLabel = "KIND", description = "What to make of it: ${COMPLETION-CANDIDATES}.")
    Optional<ImportKind> kind = Optional.empty();

    @Option(
            names = "--slot",
            paramLabel = "N",
            description = "The first icon's slot; an icon there is redrawn. For a CSV map, the slot that 0 stands for.")
    Optional<Integer> slot = Optional.empty();

    @Option(
            names = "--crop",
            paramLabel = "C,R",
            description = "The column and row, from 1, of a large map's top left.")
    Optional<String> crop = Optional.empty();

    @Option(names = "--map", paramLabel = "N", description = "Which of a Magellan file's maps, from 1.")
    Optional<Integer> map = Optional.empty();

    @Override
    public Integer call() throws BuildException, SourceException {
        requireUsage(
                crop.orElse("1,1").matches("[1-9]\\d{0,8}, *[1-9]\\d{0,8}"),
                "--crop takes a column and a row, counted from 1, such as 3,1");
        ImportReport report = Importer.run(file, folder, new ImportOptions(kind, slot, crop.map(Square::valueOf), map));
        report.warnings().forEach(err()::println);
        report.changes().forEach(out()::println);
        return 0;
    }
}
