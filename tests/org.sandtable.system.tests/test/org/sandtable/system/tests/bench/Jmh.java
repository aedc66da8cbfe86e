package org.sandtable.system.tests.bench;

import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Times one {@code @Benchmark} method in a JVM of its own, once that has warmed up. */
final class Jmh {
    /** On a shared host any one second can be a third slower, so a figure and its peer are each the best of so many. */
    static final int ROUNDS = 5;

    private final ChainedOptionsBuilder options;

    Jmh(Class<?> owner, String method) {
        options = new OptionsBuilder()
                .include(Pattern.quote(owner.getCanonicalName() + "." + method) + "$")
                .mode(Mode.Throughput)
                .timeUnit(TimeUnit.SECONDS)
                .forks(1)
                .warmupIterations(3)
                .warmupTime(TimeValue.seconds(1))
                .measurementIterations(ROUNDS)
                .measurementTime(TimeValue.seconds(1))
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
    }

    /** Gives a {@code @Param} field its value. */
    Jmh with(String field, Object value) {
        options.param(field, value instanceof Enum<?> constant ? constant.name() : value.toString());
        return this;
    }

    double callsPerSecond() throws RunnerException {
        return new Runner(options.build())
                .runSingle()
                .getPrimaryResult()
                .getStatistics()
                .getMax();
    }
}
