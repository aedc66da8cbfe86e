package org.sandtable.system.tests.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.sandtable.compiler.Seating;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.link.Givens;
import org.sandtable.compiler.run.DivisionByZero;
import org.sandtable.compiler.run.Execution;
import org.sandtable.orders.types.Value;

/** Runs the Orders programs in {@code facts/}, which state a fact a line. */
class FactsTest {
    /** Those that an opponent's code, in which every variable is pinned, must get right too. */
    private static final List<String> MODULES = List.of("arithmetic", "variables", "order", "control", "data");

    private static final String SEATING_RULES = """
            rules table
            import view
            fun run() {
                seat 1 { view.run() }
            }
            """;

    private record Terrain(String name, int cost, boolean passable) {}

    private record Scenario(int width, String title, List<Integer> heights, List<Terrain> terrain, byte[] none) {}

    @TestFactory
    Stream<DynamicContainer> inAModule() {
        return MODULES.stream().map(FactsTest::read).map(text -> check(text, Sources.of(text, read("facts"))));
    }

    @TestFactory
    Stream<DynamicContainer> inAnOpponent() {
        return MODULES.stream().map(name -> {
            String text = read(name).replaceFirst("module (\\w+)\\R", "opponent $1\nimport view");
            var seating = new Seating(Optional.empty(), Optional.of(name));
            String view = "module view\nopponent fun run()";
            return check(text, new Sources(List.of("table.run"), seating, SEATING_RULES, view, text, read("facts")));
        });
    }

    @TestFactory
    DynamicContainer arithmeticIsTheSameWhenCompiling() {
        String text = read("arithmetic")
                .replaceAll("\\bb\\(", "byte(")
                .replaceAll("\\bw\\(", "word(")
                .replaceAll("\\bi\\(", "int(");
        return check(text, Sources.of(text, read("facts")));
    }

    @TestFactory
    DynamicContainer divisionByZeroHasAResult() {
        String text = read("zero");
        return check(text, Sources.of(text, read("facts")), new Givens(), DivisionByZero.DEFINED);
    }

    @TestFactory
    DynamicContainer givensComeFromTheScenario() {
        String text = read("givens");
        var terrain = List.of(new Terrain("PLAIN", 1, true), new Terrain("SEA", 300, false));
        var givens = new Givens().with("givens", new Scenario(23, "MOSCOW", List.of(-5, 7), terrain, new byte[0]));
        return check(text, Sources.of(text, read("facts")), givens, DivisionByZero.FAULT);
    }

    @TestFactory
    DynamicContainer eachSeatHasItsOwnMemory() {
        String text = read("seats");
        return check(
                text,
                new Sources(
                        List.of("seats.run"),
                        Seating.of("counter", "counter"),
                        text,
                        read("notes"),
                        read("counter"),
                        read("facts")));
    }

    private static DynamicContainer check(String text, Sources sources) {
        return check(text, sources, new Givens(), DivisionByZero.FAULT);
    }

    private static DynamicContainer check(String text, Sources sources, Givens givens, DivisionByZero division) {
        return DynamicContainer.dynamicContainer(
                Sources.nameOf(text),
                Stream.of(BackEnd.values())
                        .map(backEnd -> DynamicTest.dynamicTest(
                                backEnd.name(),
                                () -> assertHolds(text, backEnd.start(sources, givens, division), sources))));
    }

    private static void assertHolds(String text, Execution execution, Sources sources) throws Exception {
        var verdicts = new HashMap<Integer, Boolean>();
        execution.listen(
                Set.of(Mark.Kind.EVENT),
                fact -> verdicts.merge(
                        fact.position().line(),
                        fact.operands().get(0).value().equals(new Value.Scalar(1)),
                        Boolean::logicalAnd));

        execution.call(sources.optimised().entryPoints().get(0));

        List<String> lines = text.lines().toList();
        assertThat(verdicts).isNotEmpty();
        assertThat(IntStream.rangeClosed(1, lines.size())
                        .filter(line ->
                                lines.get(line - 1).contains("emit fact(") && !verdicts.getOrDefault(line, false))
                        .mapToObj(line -> line + ": " + lines.get(line - 1).strip()))
                .as("facts that are false, or never reached")
                .isEmpty();
    }

    private static String read(String module) {
        try (InputStream file = FactsTest.class.getResourceAsStream("facts/" + module + ".orders")) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
