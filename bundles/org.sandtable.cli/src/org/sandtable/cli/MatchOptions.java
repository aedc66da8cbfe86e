package org.sandtable.cli;

import java.util.Optional;
import org.sandtable.compiler.Seating;
import org.sandtable.games.BuildException;
import org.sandtable.games.Project;
import picocli.CommandLine.Option;

/** The options that, with a seed, make one game of the computer against itself. */
final class MatchOptions {
    @Option(names = "--blue", paramLabel = "NAME", description = "Blue's opponent. Default: the scenario's.")
    Optional<String> blue = Optional.empty();

    @Option(names = "--red", paramLabel = "NAME", description = "Red's opponent. Default: the scenario's.")
    Optional<String> red = Optional.empty();

    @Option(names = "--mode", paramLabel = "1p|2p", description = "The rules for one player or two. Default: 1p.")
    String mode = "1p";

    @Option(
            names = "--max-turns",
            paramLabel = "N",
            description = "After which a game is undecided. Default: 2000 in Stratego, 40 in a wargame.")
    Optional<Integer> maxTurns = Optional.empty();

    void check(Subcommand command) {
        command.requireUsage(maxTurns.orElse(1) > 0, "--max-turns must be at least 1");
        command.requireUsage(mode.matches("(?i)[12]p"), "--mode is 1p or 2p");
    }

    Seating players(Project project) {
        return Seating.of(blue.orElse(project.defaultOpponent()), red.orElse(project.defaultOpponent()));
    }

    boolean twoPlayers() {
        return mode.startsWith("2");
    }

    int turnLimit(Project project) throws BuildException {
        return maxTurns.orElse(project.edition().turnLimit());
    }
}
