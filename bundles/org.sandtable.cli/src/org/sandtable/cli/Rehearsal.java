package org.sandtable.cli;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sandtable.games.BuildException;
import org.sandtable.games.Launch;
import org.sandtable.games.Project;
import org.sandtable.games.ShippedScenarios;
import org.sandtable.games.stratego.StrategoEdition;
import org.sandtable.games.wargame.Forecast;
import org.sandtable.games.wargame.WargameEdition;
import org.sandtable.model.view.WargameScenario;

/**
 * Runs the everyday commands on every shipped scenario and template, and drops their output. That stores the code that
 * they compile, and lets the launcher archive the classes that they load.
 */
public final class Rehearsal {
    /** The manager gives the agent its side, and ends the game once it has set up. */
    private static final String SHORTEST_UCC_GAME = "RED nobody 10 10\nQUIT\n";

    private Rehearsal() {}

    public static void main(String[] arguments) throws IOException, BuildException {
        System.setProperty("java.awt.headless", "true");
        Path stage = Files.createTempDirectory("sandtable");
        try {
            for (Path scenario : scenariosIn(stage)) {
                rehearse(scenario, stage.resolve("game.dsk"));
            }
        } finally {
            MoreFiles.deleteRecursively(stage, RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }

    private static List<Path> scenariosIn(Path stage) throws IOException {
        var folders = new ArrayList<Path>();
        for (String name : ShippedScenarios.names()) {
            folders.add(stage.resolve(name));
            ShippedScenarios.copy(name, stage.resolve(name));
        }
        for (String game : List.of(StrategoEdition.GAME, WargameEdition.GAME)) {
            folders.add(stage.resolve("new-" + game));
            run("new", game, stage.resolve("new-" + game).toString());
        }
        return folders;
    }

    private static void rehearse(Path scenario, Path disk) throws BuildException {
        String folder = scenario.toString();
        run("check", folder);
        run("export", folder, "-o", disk.toString());
        run("run", disk.toString(), "--frames", "10");
        run("simulate", folder, "--games", "1", "--seed", "1", "--max-turns", "1");

        Project project = Project.load(scenario);
        // A launch that skips the title has no menu of opponents, and so is another program.
        project.build(new Launch(project.defaultPlayers(), Optional.empty(), true));
        if (project.scenario().orElseThrow() instanceof WargameScenario wargame) {
            new Forecast(wargame);
        } else {
            // The protocol refuses a board that is not the classic one, but only after the opponent is compiled.
            run(new StringReader(SHORTEST_UCC_GAME), new StringWriter(), "agent", folder);
        }
    }

    private static void run(String... command) {
        var output = new StringWriter();
        if (run(Reader.nullReader(), output, command) != 0) {
            throw new IllegalStateException(String.join(" ", command) + " failed: " + output);
        }
    }

    private static int run(Reader in, StringWriter output, String... command) {
        var both = new PrintWriter(output);
        return Main.run(in, both, both, command);
    }
}
