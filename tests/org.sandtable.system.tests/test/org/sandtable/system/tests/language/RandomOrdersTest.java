package org.sandtable.system.tests.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sandtable.compiler.Seating;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.link.Givens;
import org.sandtable.compiler.run.DivisionByZero;
import org.sandtable.compiler.run.Execution;
import org.sandtable.compiler.run.Fault;

class RandomOrdersTest {
    private static final List<Integer> ARGUMENTS = List.of(1, 0xFF80);

    private static final String VIEW = """
            module view
            opponent fun play(p0: word): word
            opponent fun show()
            """;

    private static final String TABLE = """
            rules table
            import %s
            fun run(argument: word): word {
                seat 0 {
                    let result = play(argument)
                    show()
                    return result
                }
                return 0
            }
            """;

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("sandtable.seeds", 20));
    }

    /** An odd seed makes an opponent, whose variables are pinned, and an even one a module. */
    @ParameterizedTest
    @MethodSource("seeds")
    void everyBackEndDoesWhatTheProgramMeans(int seed) throws Exception {
        var program = new RandomOrders(seed);
        boolean opponent = seed % 2 == 1;
        String text = (opponent ? "opponent random\nimport view\n" : "module random\n") + program.declarations();
        var sources = new Sources(
                List.of("table.run"),
                new Seating(Optional.of(opponent ? "random" : "idle"), Optional.empty()),
                TABLE.formatted(opponent ? "view" : "random"),
                VIEW,
                "opponent idle",
                text);
        List<String> expected = ARGUMENTS.stream()
                .flatMap(argument -> program.expected(argument).stream())
                .toList();

        for (BackEnd backEnd : BackEnd.values()) {
            assertThat(transcript(backEnd.start(sources, new Givens(), DivisionByZero.DEFINED)))
                    .as("%s, of%n%s", backEnd, text)
                    .isEqualTo(expected);
        }
    }

    private static List<String> transcript(Execution execution) {
        List<String> lines = Transcript.of(execution, Mark.Kind.EVENT);
        for (int argument : ARGUMENTS) {
            try {
                lines.add("result " + execution.call("table.run", argument));
            } catch (Fault fault) {
                lines.add(fault.getMessage().replaceFirst("^index .*", "fault"));
            }
        }
        return lines;
    }
}
