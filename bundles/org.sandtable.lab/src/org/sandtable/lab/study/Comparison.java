package org.sandtable.lab.study;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.sandtable.compiler.Seating;
import org.sandtable.lab.GameList;
import org.sandtable.lab.Results;
import org.sandtable.lab.Tally;
import org.sandtable.lab.Variant;
import org.sandtable.lab.report.Cell;
import org.sandtable.lab.report.Sheet;
import org.sandtable.lab.report.Words;
import org.sandtable.lab.statistics.Interval;
import org.sandtable.lab.statistics.Paired;
import org.sandtable.model.Side;
import org.sandtable.scenario.syntax.Wording;

/** Does a change of scenario or of opponent matter? Each game is set against the baseline's with the same seed. */
public final class Comparison implements Study {
    private final Variant changed;
    private final Variant baseline;

    public Comparison(Variant changed, Variant baseline) throws StudyRefused {
        if (changed.scenario().getClass() != baseline.scenario().getClass()) {
            throw new StudyRefused("Stratego cannot be compared with a wargame");
        }
        this.changed = changed;
        this.baseline = baseline;
    }

    @Override
    public List<Variant> variants() {
        return List.of(changed, baseline);
    }

    /** Whose wins the verdict is about: Red's if its opponent alone differs, and otherwise Blue's. */
    public Side side() {
        Seating now = changed.trial().players();
        Seating before = baseline.trial().players();
        return now.blue().equals(before.blue()) && !now.red().equals(before.red()) ? Side.RED : Side.BLUE;
    }

    public static Paired wins(Side side, List<Results> runs) {
        GameList now = runs.get(0).games();
        GameList before = runs.get(1).games();
        int gained = 0;
        int lost = 0;
        for (int i = 0; i < now.size(); i++) {
            boolean winsNow = now.get(i).outcome() == Tally.victoryOf(side);
            boolean wonBefore = before.get(i).outcome() == Tally.victoryOf(side);
            gained += winsNow && !wonBefore ? 1 : 0;
            lost += wonBefore && !winsNow ? 1 : 0;
        }
        return new Paired(now.size(), gained, lost);
    }

    @Override
    public Verdict verdict(List<Results> runs) {
        Paired wins = wins(side(), runs);
        Interval difference = wins.difference();
        String who = Wording.proper(side());
        String headline = wins.isSignificant()
                ? "The difference is real: " + who + " wins " + (wins.gained() > wins.lost() ? "more" : "less")
                        + " often"
                : wins.gained() + wins.lost() == 0
                        ? "No difference in the games that " + who + " wins"
                        : "The difference could be chance";
        String reasons = Words.format(
                "On the same %,d seeds %s wins %.0f%%, against %.0f%% in %s: %+.1f points (%+.1f to %+.1f), with p %s.",
                wins.pairs(),
                who,
                100 * runs.get(0).tally().winRate(side()).estimate(),
                100 * runs.get(1).tally().winRate(side()).estimate(),
                baseline.label(),
                100 * difference.estimate(),
                100 * difference.low(),
                100 * difference.high(),
                wins.pValue() < 0.001 ? "< 0.001" : Words.format("= %.3f", wins.pValue()));
        return new Verdict(headline, reasons).withFaultsOf(runs);
    }

    @Override
    public Optional<Sheet> sheet(List<Results> runs) {
        Map<Side, Paired> wins = Side.VALUES.stream().collect(Collectors.toMap(side -> side, side -> wins(side, runs)));
        return Optional.of(new Sheet.Of<>(Side.VALUES)
                .column("Side", side -> Cell.text(Wording.proper(side)))
                .column(
                        "Wins %",
                        side -> Cell.percent(runs.get(0).tally().winRate(side).estimate()))
                .column(
                        "Baseline %",
                        side -> Cell.percent(runs.get(1).tally().winRate(side).estimate()))
                .rate("Change", side -> wins.get(side).difference())
                .column("Gained", side -> Cell.whole(wins.get(side).gained()))
                .column("Lost", side -> Cell.whole(wins.get(side).lost()))
                .column("p", side -> Cell.fine(wins.get(side).pValue()))
                .named("comparison"));
    }
}
