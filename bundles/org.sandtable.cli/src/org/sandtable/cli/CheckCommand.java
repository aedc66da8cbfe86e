package org.sandtable.cli;

import java.nio.file.Path;
import java.util.List;
import org.sandtable.games.BuildException;
import org.sandtable.model.text.Problem;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = "Validates and compiles a scenario.",
        footer = {"  sandtable check my-battle"})
final class CheckCommand extends Subcommand {
    @Parameters(paramLabel = "DIR", description = FOLDER)
    Path folder;

    @Override
    public Integer call() throws BuildException {
        List<Problem> errors = load(folder).compile();
        if (!errors.isEmpty()) {
            throw new BuildException(errors);
        }
        print("%s is ready to play.", folder);
        return 0;
    }
}
