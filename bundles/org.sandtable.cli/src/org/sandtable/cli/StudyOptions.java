package org.sandtable.cli;

import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.sandtable.games.BuildException;
import org.sandtable.games.Project;
import org.sandtable.lab.Trial;
import org.sandtable.lab.Variant;
import org.sandtable.lab.study.Balance;
import org.sandtable.lab.study.Comparison;
import org.sandtable.lab.study.Dial;
import org.sandtable.lab.study.Dials;
import org.sandtable.lab.study.Ranking;
import org.sandtable.lab.study.Study;
import org.sandtable.lab.study.StudyRefused;
import org.sandtable.lab.study.Sweep;
import picocli.CommandLine.Option;

/** The options that ask more of {@code simulate} than who wins. */
final class StudyOptions {
    @Option(names = "--against", paramLabel = "DIR", description = "Compares with another version, on the same seeds.")
    Optional<Path> against = Optional.empty();

    @Option(names = "--against-blue", paramLabel = "NAME", description = "Compares with this opponent as Blue.")
    Optional<String> againstBlue = Optional.empty();

    @Option(names = "--against-red", paramLabel = "NAME", description = "Compares with this opponent as Red.")
    Optional<String> againstRed = Optional.empty();

    @Option(names = "--sweep", paramLabel = "VALUE", description = "Tries a range of one value, such as strength.")
    Optional<String> sweep = Optional.empty();

    @Option(names = "--of", paramLabel = "WHO", description = "Whose value: a unit's name, blue, red or game.")
    Optional<String> owner = Optional.empty();

    @Option(names = "--from", paramLabel = "N", description = "The sweep's first value.")
    Optional<Integer> from = Optional.empty();

    @Option(names = "--to", paramLabel = "N", description = "The sweep's last value.")
    Optional<Integer> to = Optional.empty();

    @Option(names = "--step", paramLabel = "N", description = "From one value of the sweep to the next.")
    Optional<Integer> step = Optional.empty();

    @Option(names = "--rank-setups", description = "Ranks Stratego's set-ups against one another.")
    boolean ranks;

    void check(Subcommand command, Trial.Ground ground) {
        command.requireUsage(
                Stream.of(compares(), sweep.isPresent(), ranks)
                                .filter(asked -> asked)
                                .count()
                        <= 1,
                "Ask for one of --against, --sweep and --rank-setups at a time");
        command.requireUsage(sweep.isPresent() == owner.isPresent(), "--sweep and --of go together");
        command.requireUsage(
                sweep.isPresent() || Stream.of(from, to, step).allMatch(Optional::isEmpty),
                "--from, --to and --step are for --sweep");
        command.requireUsage(step.orElse(1) > 0, "--step must be at least 1");
        command.requireUsage(from.isEmpty() || to.isEmpty() || from.get() <= to.get(), "--from cannot be above --to");
        command.requireUsage(!ranks || ground == Trial.Ground.JVM, "--rank-setups runs on the jvm alone");
    }

    private boolean compares() {
        return against.isPresent() || againstBlue.isPresent() || againstRed.isPresent();
    }

    Study study(Subcommand command, Path folder, Project project, Trial trial) throws BuildException, StudyRefused {
        var subject = new Variant(trial.describe(folder.toString()), project, trial);
        if (compares()) {
            Trial other = trial.withOpponents(againstBlue, againstRed);
            Project baseline = against.isPresent() ? command.load(against.get()) : project;
            return new Comparison(
                    subject, new Variant(other.describe(against.orElse(folder).toString()), baseline, other));
        }
        if (sweep.isPresent()) {
            Dials dials = Dials.find(subject.scenario(), owner.orElseThrow());
            Dial dial = dials.dial(sweep.get());
            Sweep.Span usual = Sweep.Span.around(dial);
            return new Sweep(
                    subject,
                    dials,
                    dial,
                    new Sweep.Span(from.orElse(usual.from()), to.orElse(usual.to()), step.orElse(usual.step())));
        }
        return ranks ? new Ranking(subject) : new Balance(subject);
    }
}
