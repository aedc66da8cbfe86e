package org.sandtable.lab.statistics;

/** An estimate with its 95% confidence interval. */
public record Interval(double estimate, double low, double high) {
    /** 95% of a normal distribution lies within so many standard deviations of its mean. */
    static final double Z = 1.959963984540054;

    /** A proportion, with Wilson's score interval, which stays honest near 0 and 1 and for few trials. */
    public static Interval wilson(long successes, long trials) {
        if (trials == 0) {
            return new Interval(0, 0, 1);
        }
        double share = (double) successes / trials;
        double weight = trials + Z * Z;
        double centre = (successes + Z * Z / 2) / weight;
        double reach = Z * Math.sqrt(successes * (1 - share) + Z * Z / 4) / weight;
        return new Interval(share, successes == 0 ? 0 : centre - reach, successes == trials ? 1 : centre + reach);
    }

    public boolean contains(double value) {
        return low <= value && value <= high;
    }
}
