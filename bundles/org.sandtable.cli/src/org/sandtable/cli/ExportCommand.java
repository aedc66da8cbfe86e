package org.sandtable.cli;

import java.io.IOException;
import java.nio.file.Path;
import org.sandtable.games.BuildException;
import org.sandtable.games.DiskExport;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.Severity;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "export", description = "Writes a scenario's bootable disk.")
final class ExportCommand extends Subcommand {
    @Parameters(paramLabel = "DIR", description = FOLDER)
    Path folder;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE.dsk",
            description = "The disk image. Saved games on an existing one are kept if they still fit.")
    Path file;

    @Override
    public Integer call() throws BuildException, InputException {
        byte[] disk = load(folder).disk();
        try {
            for (String warning : DiskExport.write(disk, file)) {
                err().println(new Problem(file, 1, 1, 0, 0, Severity.WARNING, "save-dropped", warning));
            }
        } catch (IOException e) {
            throw InputException.unwritable(file, e);
        }
        err().println("Wrote " + file);
        return 0;
    }
}
