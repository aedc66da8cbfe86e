package org.sandtable.lab.study;

import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.sandtable.games.Match.Outcome;
import org.sandtable.lab.Results;
import org.sandtable.lab.Tally;
import org.sandtable.lab.Variant;
import org.sandtable.lab.report.Sheet;
import org.sandtable.lab.report.Words;
import org.sandtable.lab.statistics.Interval;
import org.sandtable.model.Side;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.scenario.syntax.Wording;

/** Is the scenario fair? */
public record Balance(Variant variant) implements Study {
    private static final double EVEN = 0.5;

    /** The greatest share of the wins that one side has in a balanced scenario. */
    private static final double FAIR = 0.6;

    private static final double ONE_SIDED = 0.8;

    /** With more of its games than this unfinished, who wins the rest says little. */
    private static final double OFTEN = 0.25;

    @Override
    public List<Variant> variants() {
        return List.of(variant);
    }

    @Override
    public Verdict verdict(List<Results> runs) {
        Tally tally = runs.get(0).tally();
        int unfinished = tally.count(Outcome.UNDECIDED) - tally.faults();
        String reasons = Words.format(
                "Of %s, Blue wins %s and Red %s.",
                Words.games(tally.games()), Words.rate(tally.winRate(Side.BLUE)), Words.rate(tally.winRate(Side.RED)));
        Optional<Side> defender = defender();
        if (unfinished > 0) {
            reasons += Words.format(
                    " %s reached the limit of %,d turns%s.",
                    Words.games(unfinished),
                    variant.trial().turnLimit(),
                    defender.map(side -> ", which counts as " + Wording.proper(side) + " holding out")
                            .orElse(""));
        }
        ToIntFunction<Side> successes =
                side -> tally.count(Tally.victoryOf(side)) + (defender.equals(Optional.of(side)) ? unfinished : 0);
        String headline;
        if (tally.faults() > OFTEN * tally.games()) {
            headline = "An opponent is faulty";
        } else if (defender.isEmpty() && unfinished > OFTEN * tally.games()) {
            headline = "Often undecided";
        } else if (tally.count(Outcome.DRAW) > EVEN * tally.games()) {
            headline = "Mostly drawn";
        } else {
            headline = headline(successes.applyAsInt(Side.BLUE), successes.applyAsInt(Side.RED));
        }
        return new Verdict(headline, reasons).withFaultsOf(runs);
    }

    /** If one side alone can win by objectives and no last turn ends the game, the other has only to hold out. */
    private Optional<Side> defender() {
        if (variant.scenario() instanceof WargameScenario wargame
                && wargame.lastTurn().isEmpty()) {
            List<Side> defenders = Side.VALUES.stream()
                    .filter(side -> !wargame.winsByObjectives(side))
                    .toList();
            return defenders.size() == 1 ? Optional.of(defenders.get(0)) : Optional.empty();
        }
        return Optional.empty();
    }

    /** Says no more than the whole interval of the leader's share of the wins bears out. */
    static String headline(int blueWins, int redWins) {
        String leader = Wording.proper(blueWins >= redWins ? Side.BLUE : Side.RED);
        Interval share = Interval.wilson(Math.max(blueWins, redWins), (long) blueWins + redWins);
        if (share.low() > ONE_SIDED) {
            return "One-sided: " + leader + " nearly always prevails";
        }
        if (share.low() > FAIR) {
            return "Unbalanced in " + leader + "'s favour";
        }
        if (share.high() <= FAIR) {
            return share.contains(EVEN) ? "Balanced" : "Balanced, with a slight edge for " + leader;
        }
        return share.contains(EVEN) ? "Too few games to tell" : leader + " has the edge";
    }

    @Override
    public Optional<Sheet> sheet(List<Results> runs) {
        return Optional.empty();
    }
}
