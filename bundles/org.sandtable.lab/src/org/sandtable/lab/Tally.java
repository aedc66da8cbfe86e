package org.sandtable.lab;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import org.sandtable.games.Match;

/** The sum of some games. */
public final class Tally {
    private final int[] outcomes = new int[Match.Outcome.values().length];
    private final DoubleSummaryStatistics thinking = new DoubleSummaryStatistics();
    private int faults;
    private long turns;

    public void add(PlayedGame game) {
        outcomes[game.outcome().ordinal()]++;
        thinking.combine(game.thinking());
        faults += game.fault().isPresent() ? 1 : 0;
        turns += game.turns();
    }

    public int games() {
        return Arrays.stream(outcomes).sum();
    }

    public int count(Match.Outcome outcome) {
        return outcomes[outcome.ordinal()];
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
