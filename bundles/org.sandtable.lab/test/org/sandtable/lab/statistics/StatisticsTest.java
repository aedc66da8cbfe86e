package org.sandtable.lab.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatisticsTest {
    /** The examples of Newcombe (1998), with the limits that SciPy's binomtest gives for them. */
    @ParameterizedTest
    @CsvSource({"81, 263, 0.2553, 0.3662", "15, 148, 0.0624, 0.1605", "0, 20, 0, 0.1611", "1, 29, 0.0061, 0.1718"})
    void wilsonsIntervalIsThePublishedOne(int successes, int trials, double low, double high) {
        Interval interval = Interval.wilson(successes, trials);
        assertThat(new double[] {interval.low(), interval.high()})
                .containsExactly(new double[] {low, high}, within(5e-5));
    }

    /** The two trials in Fagerland, Lydersen and Laake (2014), and a large one, with SciPy's exact p. */
    @ParameterizedTest
    @CsvSource({
        "21, 1, 7, 0.0703125, false",
        "161, 6, 16, 0.0524788, false",
        "20000, 5100, 4900, 0.0465855, true",
        "9, 0, 0, 1, false"
    })
    void mcNemarsTestIsExact(int pairs, int gained, int lost, double p, boolean significant) {
        var paired = new Paired(pairs, gained, lost);
        assertThat(paired.pValue()).isCloseTo(p, within(1e-7));
        assertThat(paired.isSignificant()).isEqualTo(significant);
    }

    /** The first of those trials: -6/23, give or take 1.96 times the root of (10/23 - 36/529) / 23. */
    @Test
    void theDifferenceHasBonettAndPricesInterval() {
        Interval difference = new Paired(21, 1, 7).difference();
        assertThat(new double[] {difference.estimate(), difference.low(), difference.high()})
                .containsExactly(new double[] {-0.286, -0.508, -0.013}, within(5e-4));
    }

    @Property(seed = "1", tries = 200)
    void anIntervalHoldsItsEstimateAndMirrorsThatOfTheFailures(
            @ForAll @IntRange(max = 5000) int successes, @ForAll @IntRange(min = 1, max = 5000) int failures) {
        Interval wins = Interval.wilson(successes, successes + failures);
        assertThat(wins.estimate()).isBetween(wins.low(), wins.high());
        assertThat(wins.low())
                .isCloseTo(1 - Interval.wilson(failures, successes + failures).high(), within(1e-12));
    }
}
