package org.sandtable.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.sandtable.exchange.ExportKind;
import org.sandtable.exchange.Exporter;
import org.sandtable.games.BuildException;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.Severity;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "export",
        description = "Writes a scenario's bootable disk, or its briefing, map, icons or forces.",
        footer = {
            "  sandtable export my-battle -o my-battle.dsk",
            "  sandtable export my-battle -o briefing.html",
            "  sandtable export my-battle -o map.png --as map --scale 4"
        })
final class ExportCommand extends Subcommand {
    @Parameters(paramLabel = "DIR", description = FOLDER)
    Path folder;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "The briefing if it ends in .html, the map if .png, the forces if .csv, and otherwise the "
                    + "disk image, which carries the scenario's source. "
                    + "Saved games on an existing disk are kept if they still fit.")
    Path file;

    @Option(
            names = "--as",
            paramLabel = "KIND",
            description = "What to write, whatever the file is called: ${COMPLETION-CANDIDATES}.")
    Optional<ExportKind> kind = Optional.empty();

    @Option(names = "--scale", paramLabel = "N", description = "Enlarges a picture N times.")
    int scale = 1;

    @Override
    public Integer call() throws BuildException, InputException {
        ExportKind chosen = kind.orElseGet(() -> ExportKind.of(file));
        requireUsage(scale >= 1 && scale <= Exporter.MAX_SCALE, "--scale takes 1 to " + Exporter.MAX_SCALE);
        requireUsage(scale == 1 || chosen.isPicture(), "--scale is for the map and the icons");
        try {
            for (String warning : Exporter.run(load(folder), chosen, scale, file)) {
                err().println(new Problem(file, 1, 1, 0, 0, Severity.WARNING, "left-off", warning));
            }
        } catch (IOException e) {
            throw InputException.unwritable(file, e);
        }
        err().println("Wrote " + file);
        return 0;
    }
}
