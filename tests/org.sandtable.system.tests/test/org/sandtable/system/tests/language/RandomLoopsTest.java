package org.sandtable.system.tests.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sandtable.compiler.run.Execution;
import org.sandtable.compiler.run.Fault;

class RandomLoopsTest {
    @ParameterizedTest
    @MethodSource("org.sandtable.system.tests.language.RandomOrdersTest#seeds")
    void reshapedLoopsGiveTheResultOrTheFaultThatPlainOnesDo(int seed) throws Exception {
        String text = new RandomLoops(seed).text();
        var sources = Sources.of(text);
        int argument = 3 + seed % 40;
        String expected = outcome(BackEnd.UNOPTIMISED_JVM.start(sources), argument);
        for (BackEnd backEnd : List.of(BackEnd.JVM, BackEnd.TI, BackEnd.COCO)) {
            assertThat(outcome(backEnd.start(sources), argument))
                    .as("%s%n%s", backEnd, text)
                    .isEqualTo(expected);
        }
    }

    private static String outcome(Execution execution, int argument) {
        try {
            return Integer.toString(execution.call("loops.run", argument));
        } catch (Fault fault) {
            return fault.getMessage();
        }
    }
}
