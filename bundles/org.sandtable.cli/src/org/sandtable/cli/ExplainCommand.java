package org.sandtable.cli;

import java.nio.file.Path;
import java.util.List;
import org.sandtable.debug.change.SimulatedGame;
import org.sandtable.debug.game.Decision;
import org.sandtable.games.BuildException;
import org.sandtable.games.Project;
import org.sandtable.model.Side;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "explain",
        description = "Tells why Red did what it did in one turn of a simulated game.",
        footer = {"  sandtable explain my-battle --seed 7 --turn 2"})
final class ExplainCommand extends Subcommand {
    /** The games stop counting at the turn after this, which would therefore never be seen to end. */
    private static final int LAST_TURN = 65_534;

    @Parameters(paramLabel = "DIR", description = FOLDER)
    Path folder;

    @Option(names = "--seed", paramLabel = "S", description = "The game's seed. Default: ${DEFAULT-VALUE}.")
    long seed = 1;

    @Option(names = "--turn", paramLabel = "N", required = true, description = "The turn, counted from 1.")
    int turn;

    @Option(names = "--side", paramLabel = "red|blue", description = "Whose decisions. Default: red.")
    Side side = Side.RED;

    @Mixin
    MatchOptions match;

    @Option(names = "--json", description = "Prints the result as JSON.")
    boolean json;

    @Override
    public Integer call() throws BuildException, InputException {
        requireUsage(turn > 0 && turn <= LAST_TURN, "--turn is from 1 to " + LAST_TURN);
        match.check(this);
        Project project = load(folder);
        int limit = match.turnLimit(project);
        SimulatedGame.Turn played = new SimulatedGame(project, match.players(project), seed, match.twoPlayers())
                .explain(Math.min(turn, limit));
        if (played.reached() == turn) {
            List<Decision> decisions = played.decisions().stream()
                    .filter(decision -> decision.side() == side)
                    .toList();
            var explanation = new Explanation(seed, turn, side, decisions);
            out().println(json ? explanation.json().toString() : explanation.text());
        } else if (played.fault().isEmpty()) {
            throw new InputException(
                    folder,
                    "The game with seed " + seed + " has no turn " + turn + "; its last is turn " + played.reached());
        }
        played.fault().ifPresent(fault -> err().println(describe(fault, seed, played.reached())));
        return played.fault().isEmpty() ? 0 : Main.INPUT_AT_FAULT;
    }
}
