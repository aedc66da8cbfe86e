package org.sandtable.lab.statistics;

/**
 * The same trials under two conditions. Only the pairs that came out differently tell which is better.
 *
 * @param gained pairs that succeeded under the new condition alone
 * @param lost pairs that succeeded under the old one alone
 */
public record Paired(int pairs, int gained, int lost) {
    private static final double SIGNIFICANCE = 0.05;

    /** The new rate less the old, with Bonett and Price's interval. */
    public Interval difference() {
        double up = (gained + 1.0) / (pairs + 2);
        double down = (lost + 1.0) / (pairs + 2);
        double centre = up - down;
        double reach = Interval.Z * Math.sqrt((up + down - centre * centre) / (pairs + 2));
        return new Interval(
                pairs == 0 ? 0 : (double) (gained - lost) / pairs,
                Math.max(-1, centre - reach),
                Math.min(1, centre + reach));
    }

    /** McNemar's exact test: how often a fair coin splits the differing pairs at least as unevenly, either way. */
    public double pValue() {
        int tosses = gained + lost;
        // As a logarithm, because 2 to the power of -1075 is already 0.
        double logChance = -tosses * Math.log(2);
        double tail = 0;
        for (int heads = 0; heads <= Math.min(gained, lost); heads++) {
            tail += Math.exp(logChance);
            logChance += Math.log((double) (tosses - heads) / (heads + 1));
        }
        return Math.min(1, 2 * tail);
    }

    public boolean isSignificant() {
        return pValue() < SIGNIFICANCE;
    }
}
