package org.sandtable.lab;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import org.sandtable.games.Match.Outcome;
import org.sandtable.lab.statistics.Interval;
import org.sandtable.model.Side;

/** The sum of some games. */
public final class Tally {
    /** In the order in which they are shown. */
    public static final List<Outcome> OUTCOMES =
            List.of(Outcome.BLUE_WINS, Outcome.RED_WINS, Outcome.DRAW, Outcome.UNDECIDED);

    private final int[] outcomes = new int[Outcome.values().length];
    private final DoubleSummaryStatistics thinking = new DoubleSummaryStatistics();
    private int faults;
    private long turns;
    private int longest;

    public static Outcome victoryOf(Side side) {
        return side == Side.BLUE ? Outcome.BLUE_WINS : Outcome.RED_WINS;
    }

    void add(PlayedGame game) {
        outcomes[game.outcome().ordinal()]++;
        thinking.combine(game.thinking());
        faults += game.fault().isPresent() ? 1 : 0;
        turns += game.turns();
        longest = Math.max(longest, Math.min(game.turns(), GameList.MOST_TURNS));
    }

    Tally copy() {
        var copy = new Tally();
        System.arraycopy(outcomes, 0, copy.outcomes, 0, outcomes.length);
        copy.thinking.combine(thinking);
        copy.faults = faults;
        copy.turns = turns;
        copy.longest = longest;
        return copy;
    }

    public int games() {
        return Arrays.stream(outcomes).sum();
    }

    public int count(Outcome outcome) {
        return outcomes[outcome.ordinal()];
    }

    public Interval rate(Outcome outcome) {
        return Interval.wilson(count(outcome), games());
    }

    public Interval winRate(Side side) {
        return rate(victoryOf(side));
    }

    /** The turns of the longest game. */
    public int longest() {
        return longest;
    }

    /** These games are among the undecided ones too. */
    public int faults() {
        return faults;
    }

    public double meanTurns() {
        return (double) turns / games();
    }

    /** Empty unless a side has taken a turn on a machine. */
    public Optional<DoubleSummaryStatistics> thinking() {
        return Optional.of(thinking).filter(seconds -> seconds.getCount() > 0);
    }
}
