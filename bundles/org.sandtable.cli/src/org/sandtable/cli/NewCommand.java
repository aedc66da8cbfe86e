package org.sandtable.cli;

import java.io.IOException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Path;
import java.util.Locale;
import org.sandtable.games.ShippedScenarios;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "new",
        description = "Writes a small playable scenario.",
        footer = {"  sandtable new wargame my-battle", "  sandtable new stratego my-stratego"})
final class NewCommand extends Subcommand {
    enum Game {
        STRATEGO,
        WARGAME;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Parameters(index = "0", paramLabel = "stratego|wargame", description = "Which game.")
    Game game;

    @Parameters(index = "1", paramLabel = "DIR", description = "A new or empty folder.")
    Path folder;

    @Override
    public Integer call() throws InputException {
        try {
            ShippedScenarios.copyTemplate(game.toString(), folder);
        } catch (DirectoryNotEmptyException e) {
            throw new InputException(folder, "This folder is not empty; name a new one");
        } catch (IOException e) {
            throw InputException.unwritable(folder, e);
        }
        err().println("Wrote a new scenario in " + folder);
        return 0;
    }
}
