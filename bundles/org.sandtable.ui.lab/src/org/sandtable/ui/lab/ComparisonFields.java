package org.sandtable.ui.lab;

import java.time.LocalTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.eclipse.core.resources.IProject;
import org.eclipse.swt.widgets.Composite;
import org.sandtable.games.BuildException;
import org.sandtable.lab.Trial;
import org.sandtable.lab.Variant;
import org.sandtable.lab.study.Comparison;
import org.sandtable.ui.editors.ScenarioProjects;

/** What to compare with: another version, other opponents, or both. */
final class ComparisonFields {
    private static final String UNCHANGED = "(unchanged)";

    /** @param source given the scenario as it stands, and what becomes of a trial's opponents */
    private record Baseline(String label, Source source) {}

    @FunctionalInterface
    private interface Source {
        Variant read(Variant subject, UnaryOperator<Trial> reseat) throws BuildException;
    }

    private final Fields fields;
    private final Choice<Baseline> baseline;
    private final Choice<Optional<String>> blue;
    private final Choice<Optional<String>> red;
    private Optional<Baseline> pinned = Optional.empty();

    ComparisonFields(Composite parent) {
        fields = new Fields(parent);
        baseline = fields.choice("Against", Baseline::label);
        blue = fields.choice("Its Blue", name -> name.orElse(UNCHANGED));
        red = fields.choice("Its Red", name -> name.orElse(UNCHANGED));
    }

    void setShown(boolean shown) {
        fields.setShown(shown);
    }

    /** A pinned version keeps its opponents, rules and turn limit, and plays the new seeds. */
    void pin(Variant variant) {
        String label = "Pinned at " + LocalTime.now().format(DateTimeFormatter.ofPattern("HH:mm"));
        Trial then = variant.trial();
        pinned = Optional.of(new Baseline(label, (subject, reseat) -> {
            Trial now = subject.trial();
            Trial trial = reseat.apply(new Trial(
                    then.players(), now.games(), now.firstSeed(), then.twoPlayers(), then.turnLimit(), now.ground()));
            return new Variant(trial.describe("the pinned run"), variant.project(), trial);
        }));
        baseline.offer(pinned.stream().toList());
    }

    void offer(IProject scenario, List<String> opponents) {
        var baselines = new ArrayList<Baseline>();
        baselines.add(baseline("The saved files", Question.Version.asSaved(scenario)));
        baselines.add(baseline("This same version", Question.Version.asEdited(scenario)));
        pinned.ifPresent(baselines::add);
        ScenarioProjects.all().stream()
                .filter(other -> !other.equals(scenario))
                .forEach(other -> baselines.add(baseline(other.getName(), Question.Version.asEdited(other))));
        baseline.offer(baselines);
        List<Optional<String>> seats = Stream.concat(
                        Stream.of(Optional.<String>empty()), opponents.stream().map(Optional::of))
                .toList();
        blue.offer(seats);
        red.offer(seats);
    }

    private static Baseline baseline(String label, Question.Version version) {
        return new Baseline(label, (subject, reseat) -> version.read(reseat.apply(subject.trial())));
    }

    Question.Framing framing() {
        Source source = baseline.chosen().orElseThrow().source();
        Optional<String> itsBlue = blue.chosen().orElseThrow();
        Optional<String> itsRed = red.chosen().orElseThrow();
        return subject -> new Comparison(subject, source.read(subject, trial -> trial.withOpponents(itsBlue, itsRed)));
    }
}
