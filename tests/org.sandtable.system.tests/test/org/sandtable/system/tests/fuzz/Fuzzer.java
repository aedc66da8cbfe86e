package org.sandtable.system.tests.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import com.google.common.base.Throwables;
import java.time.Duration;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.opentest4j.MultipleFailuresError;

/**
 * Runs seeded trials. The system property {@code sandtable.fuzz} multiplies their number, and
 * {@code sandtable.fuzz.from} is the first one's seed.
 */
final class Fuzzer {
    private static final int TIMES = Integer.getInteger("sandtable.fuzz", 1);
    private static final int FIRST_SEED = Integer.getInteger("sandtable.fuzz.from", 0);

    /** Only a hang takes this long. */
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    /** Trials that were all refused, or all accepted, would prove little, so it goes on until it has had both. */
    private static final int MOST_EXTRA = 100;

    enum Verdict {
        ACCEPTED,
        REFUSED
    }

    @FunctionalInterface
    interface Trial {
        Verdict run(RandomGenerator random) throws Exception;
    }

    private Fuzzer() {}

    /** Reports the first failure at each place. */
    static void run(int trials, Trial trial) {
        var failures = new LinkedHashMap<List<StackTraceElement>, Throwable>();
        var unseen = EnumSet.allOf(Verdict.class);
        int end = FIRST_SEED + trials * TIMES;
        for (int seed = FIRST_SEED; seed < end + (unseen.isEmpty() ? 0 : MOST_EXTRA); seed++) {
            var random = new SplittableRandom(seed);
            try {
                unseen.remove(assertTimeoutPreemptively(PATIENCE, () -> trial.run(random)));
            } catch (Exception | AssertionError | StackOverflowError e) {
                Throwable cause = Throwables.getRootCause(e);
                failures.putIfAbsent(
                        placeOf(cause), new AssertionError("Seed " + seed + " at " + placeOf(cause) + ": " + cause, e));
            }
        }
        if (!failures.isEmpty()) {
            throw new MultipleFailuresError(null, List.copyOf(failures.values()));
        }
        assertThat(unseen).as("verdicts that no trial had").isEmpty();
    }

    private static List<StackTraceElement> placeOf(Throwable failure) {
        return Arrays.stream(failure.getStackTrace())
                .filter(frame -> frame.getClassName().startsWith("org.sandtable."))
                .limit(3)
                .toList();
    }

    static <T> T oneOf(List<T> choices, RandomGenerator random) {
        return choices.get(random.nextInt(choices.size()));
    }
}
