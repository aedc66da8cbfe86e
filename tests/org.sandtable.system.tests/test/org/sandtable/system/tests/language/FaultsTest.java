package org.sandtable.system.tests.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.sandtable.compiler.run.Execution;
import org.sandtable.compiler.run.Fault;
import org.sandtable.orders.types.Value;

/** In each case the guilty line is the one that ends in {@code //}. */
class FaultsTest {
    private static final String START = """
            module test
            enum Kind { foot, horse }
            record Unit { route: byte[4] }
            var army: Unit[10]
            var costs: word[Kind]
            var name = "SAND"
            var total: int
            fun busy() {
                for i in 0..<army.length {
                    army[i].route[0] += 1
                }
            }
            """;

    static Stream<Arguments> faults() {
        return Stream.of(
                        fault("army[n].route[0] = 1 //", 12, "index 12 is outside 'army', which has 10 elements"),
                        fault("total = army[n].route[0] //", 10, "index 10 is outside 'army', which has 10 elements"),
                        fault("total = army[n].route[0] //", -1, "index -1 is outside 'army', which has 10 elements"),
                        fault("army[n].route[0] = 1 //", 256, "index 256 is outside 'army', which has 10 elements"),
                        fault("army[word(n)] = Unit() //", -1, "index 65535 is outside 'army', which has 10 elements"),
                        fault("army[1].route[n] += 1 //", 4, "index 4 is outside 'route', which has 4 elements"),
                        fault("let unused = costs[Kind(n)] //", 2, "index 2 is outside 'costs', which has 2 elements"),
                        fault("total = name[n] //", 4, "index 4 is outside 'name', which has 4 elements"),
                        fault(
                                "for i in 0..n {\n ref unit = army[i] //\n unit.route[1] = 2\n}",
                                10,
                                "index 10 is outside 'army', which has 10 elements"),
                        fault("total = 7\ntotal = total / n //", 0, "divides by zero"),
                        fault("total %= n //", 0, "divides by zero"),
                        fault("let unused = 7 / byte(n) //", 256, "divides by zero"),
                        fault("total = 1\nwhile true { } //", 0, "never ends"),
                        fault("var i = n\nwhile i != 0 { i += 2 } //\ntotal = i", 1, "never ends"),
                        fault("busy()\nwhile n != 0 { busy() } //\nbusy()", 1, "never ends"))
                .flatMap(cases -> cases);
    }

    private static Stream<Arguments> fault(String statements, int argument, String message) {
        return Stream.of(BackEnd.values()).map(backEnd -> Arguments.of(backEnd, statements, argument, message));
    }

    @ParameterizedTest
    @MethodSource("faults")
    void aFaultNamesItsLine(BackEnd backEnd, String statements, int argument, String message) throws Exception {
        String text = program(statements);
        Execution execution = backEnd.start(Sources.of(text));

        Fault fault = catchThrowableOfType(Fault.class, () -> execution.call("test.run", argument));

        assertThat(fault).hasMessage(message);
        assertThat(fault.position().file()).isEqualTo(Path.of("test.orders"));
        assertThat(text.lines().toList().get(fault.position().line() - 1)).endsWith("//");
    }

    @ParameterizedTest
    @EnumSource
    void aFaultStopsTheProgramAtOnceAndTheNextCallWorks(BackEnd backEnd) throws Exception {
        Execution execution = backEnd.start(Sources.of(program("total += 1\narmy[n].route[0] = 1\ntotal += 10")));

        assertThatThrownBy(() -> execution.call("test.run", 10)).isInstanceOf(Fault.class);
        assertThat(execution.globals().read("test.total")).isEqualTo(new Value.Scalar(1));
        execution.call("test.run", 9);
        assertThat(execution.globals().read("test.total")).isEqualTo(new Value.Scalar(12));
    }

    @ParameterizedTest
    @EnumSource
    void callsAloneCanUseUpTheBudget(BackEnd backEnd) throws Exception {
        String doubling = IntStream.rangeClosed(1, 40)
                .mapToObj(level -> "fun f%d() { f%2$d() f%2$d() }\n".formatted(level, level - 1))
                .collect(Collectors.joining());
        Execution execution = backEnd.start(Sources.of(program("f40()") + doubling + "fun f0() { total += 1 }"));

        assertThatThrownBy(() -> execution.call("test.run", 0)).hasMessage("never ends");
    }

    private static String program(String statements) {
        return START + "fun run(n: int) {\n" + statements + "\n}\n";
    }
}
