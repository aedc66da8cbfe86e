package org.sandtable.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import org.sandtable.compiler.run.Fault;
import org.sandtable.games.BuildException;
import org.sandtable.games.Project;
import org.sandtable.games.stratego.Guest;
import org.sandtable.model.view.StrategoScenario;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;

@Command(
        name = "agent",
        description = "Plays a game of Stratego on standard input and output, by the UCC protocol.",
        footer = {"  sandtable agent my-stratego --level cadet --seed 1"})
final class AgentCommand extends Subcommand {
    @ParentCommand
    Main main;

    @Parameters(paramLabel = "DIR", description = FOLDER)
    Path folder;

    @Option(names = "--seed", paramLabel = "S", description = "Makes the game repeatable. Default: a fresh one.")
    long seed = Integer.toUnsignedLong(ThreadLocalRandom.current().nextInt());

    @Option(
            names = "--level",
            paramLabel = "NAME",
            description = "cadet, captain, marshal or any other opponent. Default: the scenario's.")
    Optional<String> level = Optional.empty();

    @Override
    public Integer call() throws BuildException, InputException, IOException {
        Project project = load(folder);
        if (!(project.scenario().orElseThrow() instanceof StrategoScenario scenario)) {
            throw new InputException(folder, "This is a wargame, and the UCC protocol is for Stratego");
        }
        var guest = new Guest(project, level.orElse(project.defaultOpponent()));
        try {
            new UccGame(scenario, guest, main.in, out()).play(seed);
            return 0;
        } catch (UccGame.Misunderstanding e) {
            err().println(e.getMessage());
        } catch (Fault fault) {
            err().println(fault.position() + ": " + fault.getMessage() + " (seed " + seed + ")");
        }
        return Main.INPUT_AT_FAULT;
    }
}
