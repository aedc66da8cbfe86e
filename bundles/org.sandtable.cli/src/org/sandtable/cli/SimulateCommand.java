package org.sandtable.cli;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import org.sandtable.compiler.Seating;
import org.sandtable.games.BuildException;
import org.sandtable.games.Match.Outcome;
import org.sandtable.games.Project;
import org.sandtable.lab.PlayedGame;
import org.sandtable.lab.Simulation;
import org.sandtable.lab.Tally;
import org.sandtable.lab.Trial;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "simulate", description = "Lets the computer play both sides, many times over.")
final class SimulateCommand extends Subcommand {
    private static final int MOST_FAULTS_SHOWN = 10;

    @Parameters(paramLabel = "DIR", description = FOLDER)
    Path folder;

    @Option(names = "--games", paramLabel = "N", description = "How many games. Default: ${DEFAULT-VALUE}.")
    int games = 100;

    @Option(
            names = "--seed",
            paramLabel = "S",
            description = "The first game's seed; each further game has the next. Default: ${DEFAULT-VALUE}.")
    long seed = 1;

    @Mixin
    MatchOptions match;

    @Option(names = "--on", paramLabel = "jvm|machine", description = "Where the games run. Default: jvm.")
    Trial.Ground ground = Trial.Ground.JVM;

    @Option(names = "--log", paramLabel = "FILE", description = "Writes every event as JSON Lines.")
    Path log;

    @Option(names = "--json", description = "Prints the result as JSON.")
    boolean json;

    private final Tally tally = new Tally();

    @Override
    public Integer call() throws BuildException, InputException {
        requireUsage(games > 0, "--games must be at least 1");
        match.check(this);
        Project project = load(folder);
        Seating players = match.players(project);
        var simulation = new Simulation(
                project, new Trial(players, games, seed, match.twoPlayers(), match.turnLimit(project), ground));
        long start = System.nanoTime();
        play(simulation);
        double gamesPerSecond = games / ((System.nanoTime() - start) / 1e9);
        if (json) {
            printJson(gamesPerSecond);
        } else {
            printText(players, gamesPerSecond);
        }
        return tally.faults() == 0 ? 0 : Main.INPUT_AT_FAULT;
    }

    private void play(Simulation simulation) throws InputException {
        if (log == null) {
            simulation.run(false, this::count);
            return;
        }
        try (var file = new LogFile(log)) {
            simulation.run(true, game -> {
                file.append(game.log());
                count(game);
            });
        } catch (IOException e) {
            throw InputException.unwritable(log, e);
        } catch (UncheckedIOException e) {
            throw InputException.unwritable(log, e.getCause());
        }
    }

    private void count(PlayedGame game) {
        tally.add(game);
        game.fault()
                .filter(fault -> tally.faults() <= MOST_FAULTS_SHOWN)
                .ifPresent(fault -> report(fault, game.seed(), game.turns()));
    }

    private void printJson(double gamesPerSecond) {
        var result = new JsonObject();
        result.addProperty("games", tally.games());
        result.addProperty("blueWins", tally.count(Outcome.BLUE_WINS));
        result.addProperty("redWins", tally.count(Outcome.RED_WINS));
        result.addProperty("draws", tally.count(Outcome.DRAW));
        result.addProperty("undecided", tally.count(Outcome.UNDECIDED));
        result.addProperty("faults", tally.faults());
        result.addProperty("meanTurns", tally.meanTurns());
        result.addProperty("gamesPerSecond", gamesPerSecond);
        tally.thinking().ifPresent(seconds -> {
            var thinking = new JsonObject();
            thinking.addProperty("mean", seconds.getAverage());
            thinking.addProperty("max", seconds.getMax());
            result.add("thinkSeconds", thinking);
        });
        out().println(result);
    }

    private void printText(Seating players, double gamesPerSecond) {
        printShare(
                tally.count(Outcome.BLUE_WINS), "won by Blue (" + players.blue().orElseThrow() + ")");
        printShare(tally.count(Outcome.RED_WINS), "won by Red (" + players.red().orElseThrow() + ")");
        printShare(tally.count(Outcome.DRAW), "drawn");
        printShare(
                tally.count(Outcome.UNDECIDED),
                "undecided" + (tally.faults() == 0 ? "" : ", " + tally.faults() + " of them stopped by a fault"));
        print("A game lasts %.1f turns on average; %,.1f games a second.", tally.meanTurns(), gamesPerSecond);
        tally.thinking()
                .ifPresent(seconds -> print(
                        "A side's turn takes %.2f emulated seconds on average, and %.2f at most.",
                        seconds.getAverage(), seconds.getMax()));
    }

    private void printShare(int count, String what) {
        print("%,7d %5.1f%%  %s", count, 100.0 * count / games, what);
    }
}
