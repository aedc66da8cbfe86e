package org.sandtable.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.sandtable.games.BuildException;
import org.sandtable.games.Project;
import org.sandtable.lab.Experiment;
import org.sandtable.lab.PlayedGame;
import org.sandtable.lab.Results;
import org.sandtable.lab.Trial;
import org.sandtable.lab.report.Csv;
import org.sandtable.lab.report.Words;
import org.sandtable.lab.study.Study;
import org.sandtable.lab.study.StudyRefused;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "simulate",
        description = "Lets the computer play both sides, many times over.",
        footer = {
            "  sandtable simulate my-battle --games 200",
            "  sandtable simulate my-battle --games 20 --blue general --red classic --json",
            "  sandtable simulate my-battle --games 20 --sweep strength --of red"
        })
final class SimulateCommand extends Subcommand {
    private static final int MOST_FAULTS_SHOWN = 10;
    private static final int MOST_CORES = 1024;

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

    @Mixin
    StudyOptions question;

    @Option(names = "--cores", paramLabel = "N", description = "How many games at a time. Default: one for each core.")
    int cores = Runtime.getRuntime().availableProcessors();

    @Option(names = "--csv", paramLabel = "FOLDER", description = "Writes the balance lab's tables as CSV files.")
    Path csv;

    @Option(names = "--on", paramLabel = "jvm|machine", description = "Where the games run. Default: jvm.")
    Trial.Ground ground = Trial.Ground.JVM;

    @Option(names = "--log", paramLabel = "FILE", description = "Writes every event as JSON Lines.")
    Path log;

    @Option(names = "--json", description = "Prints the result as JSON.")
    boolean json;

    private int faults;

    @Override
    public Integer call() throws BuildException, InputException {
        requireUsage(games > 0, "--games must be at least 1");
        requireUsage(cores > 0 && cores <= MOST_CORES, "--cores is from 1 to " + MOST_CORES);
        match.check(this);
        question.check(this, ground);
        Study study = study();
        var experiment = new Experiment(study.variants(), details());
        try (var interruption = new Interruption()) {
            long start = System.nanoTime();
            play(study, experiment, interruption);
            double seconds = (System.nanoTime() - start) / 1e9;
            List<Results> runs = experiment.results();
            int played = runs.get(0).tally().games();
            if (played < games) {
                err().println("Stopped after " + Words.games(played) + ".");
            }
            if (played > 0) {
                publish(new SimulationReport(study, runs, (double) played * runs.size() / seconds));
            }
        }
        return faults == 0 ? 0 : Main.INPUT_AT_FAULT;
    }

    private Study study() throws BuildException, InputException {
        Project project = load(folder);
        var trial =
                new Trial(match.players(project), games, seed, match.twoPlayers(), match.turnLimit(project), ground);
        try {
            return question.study(this, folder, project, trial);
        } catch (StudyRefused e) {
            throw new InputException(folder, e.getMessage());
        }
    }

    private Set<Experiment.Detail> details() {
        var details = EnumSet.noneOf(Experiment.Detail.class);
        if (log != null) {
            details.add(Experiment.Detail.LOG);
        }
        if (csv != null) {
            details.add(Experiment.Detail.SURVEY);
        }
        return details;
    }

    private void play(Study study, Experiment experiment, Interruption interruption) throws InputException {
        try (var progress = new Progress(err(), games);
                var file = log == null ? null : new LogFile(log)) {
            experiment.run(cores, interruption::isRequested, round -> {
                if (file != null) {
                    file.append(round.get(study.subject()).log());
                }
                for (int i = 0; i < round.size(); i++) {
                    PlayedGame game = round.get(i);
                    if (game.fault().isPresent() && ++faults <= MOST_FAULTS_SHOWN) {
                        progress.clear();
                        String where = round.size() == 1
                                ? ""
                                : " in " + study.variants().get(i).label();
                        err().println(describe(game.fault().get(), game.seed(), game.turns()) + where);
                    }
                }
                progress.step();
            });
        } catch (IOException e) {
            throw InputException.unwritable(log, e);
        } catch (UncheckedIOException e) {
            throw InputException.unwritable(log, e.getCause());
        }
    }

    /** Prints first, so that a folder that cannot be written does not cost the whole run. */
    private void publish(SimulationReport report) throws InputException {
        if (json) {
            out().println(report.json());
        } else {
            report.lines().forEach(out()::println);
        }
        if (csv != null) {
            try {
                new Csv(report.runs(), report.study().sheet(report.runs())).writeInto(csv);
            } catch (IOException e) {
                throw InputException.unwritable(csv, e);
            }
        }
    }
}
