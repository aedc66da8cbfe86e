package org.sandtable.lab.study;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sandtable.games.BuildException;
import org.sandtable.games.Project;
import org.sandtable.lab.Results;
import org.sandtable.lab.Variant;
import org.sandtable.lab.report.Cell;
import org.sandtable.lab.report.Sheet;
import org.sandtable.lab.report.Words;
import org.sandtable.lab.statistics.Interval;
import org.sandtable.model.Side;
import org.sandtable.scenario.edit.EditRefused;

/** How do the wins depend on one number? Each value is a version of the scenario that exists in memory alone. */
public final class Sweep implements Study {
    public static final int MOST_VALUES = 40;

    /** The values to try, {@code to} among them if the steps come to it. */
    public record Span(int from, int to, int step) {
        private static final int USUAL_STEPS = 3;

        /** A few steps either side of the value that a dial has. */
        public static Span around(Dial dial) {
            int step = Math.max(1, dial.value() / 8 / 5 * 5);
            return new Span(
                    Math.max(dial.min(), dial.value() - USUAL_STEPS * step),
                    Math.min(dial.max(), dial.value() + USUAL_STEPS * step),
                    step);
        }
    }

    private final String title;
    private final int current;
    private final List<Integer> values = new ArrayList<>();
    private final List<Variant> variants = new ArrayList<>();
    private final List<String> omissions = new ArrayList<>();

    /** The scenario's own value is always tried too. One that would give the scenario an error is left out. */
    public Sweep(Variant base, Dials owner, Dial dial, Span span) throws StudyRefused {
        title = owner.name() + ": " + dial.label();
        current = dial.value();
        for (int value : valuesOf(dial, span)) {
            try {
                Project project = value == current
                        ? base.project()
                        : base.project().after(dial.turner().to(value));
                project.edition();
                variants.add(new Variant(dial.label() + " " + value, project, base.trial()));
                values.add(value);
            } catch (BuildException e) {
                omissions.add(value + " is left out: " + e.problems().get(0).message() + ".");
            } catch (EditRefused e) {
                throw new StudyRefused(e.getMessage());
            }
        }
    }

    private SortedSet<Integer> valuesOf(Dial dial, Span span) throws StudyRefused {
        if (span.from() > span.to() || span.step() < 1) {
            throw new StudyRefused("A sweep goes upwards, in steps of 1 or more");
        }
        if (span.from() < dial.min() || span.to() > dial.max()) {
            throw new StudyRefused(title + " can be from " + dial.min() + " to " + dial.max());
        }
        int steps = (span.to() - span.from()) / span.step();
        if (steps >= MOST_VALUES) {
            throw new StudyRefused("A sweep tries at most " + MOST_VALUES + " values; take a larger step");
        }
        var tried = new TreeSet<>(Set.of(current));
        IntStream.rangeClosed(0, steps).forEach(step -> tried.add(span.from() + step * span.step()));
        return tried;
    }

    public String title() {
        return title;
    }

    /** One for each variant. */
    public List<Integer> values() {
        return List.copyOf(values);
    }

    @Override
    public List<Variant> variants() {
        return List.copyOf(variants);
    }

    @Override
    public int subject() {
        return values.indexOf(current);
    }

    @Override
    public Verdict verdict(List<Results> runs) {
        IntFunction<Interval> blue = index -> runs.get(index).tally().winRate(Side.BLUE);
        int nearest = indexes().stream()
                .min(Comparator.<Integer>comparingDouble(
                                index -> Math.abs(blue.apply(index).estimate() - 0.5))
                        .thenComparingInt(index -> Math.abs(values.get(index) - current)))
                .orElseThrow();
        String headline = blue.apply(nearest).contains(0.5)
                ? "Blue comes nearest to winning half at " + values.get(nearest)
                : "At none of these values does Blue win about half";
        String reasons = Words.format(
                "%s is %d now, and Blue wins %s of %s.",
                title,
                current,
                Words.rate(blue.apply(subject())),
                Words.games(runs.get(0).tally().games()));
        if (nearest != subject()) {
            reasons += Words.format(" At %d it wins %s.", values.get(nearest), Words.rate(blue.apply(nearest)));
        }
        return new Verdict(
                        headline,
                        Stream.concat(Stream.of(reasons), omissions.stream()).collect(Collectors.joining(" ")))
                .withFaultsOf(runs);
    }

    private List<Integer> indexes() {
        return IntStream.range(0, values.size()).boxed().toList();
    }

    @Override
    public Optional<Sheet> sheet(List<Results> runs) {
        return Optional.of(new Sheet.Of<>(indexes())
                .column("Value", index -> Cell.whole(values.get(index)))
                .column("Games", index -> Cell.whole(runs.get(index).tally().games()))
                .rate("Blue", index -> runs.get(index).tally().winRate(Side.BLUE))
                .rate("Red", index -> runs.get(index).tally().winRate(Side.RED))
                .column("Mean turns", index -> Cell.mean(runs.get(index).tally().meanTurns()))
                .named("sweep"));
    }
}
