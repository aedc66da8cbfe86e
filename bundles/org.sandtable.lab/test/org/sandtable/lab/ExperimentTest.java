package org.sandtable.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sandtable.games.BuildException;
import org.sandtable.lab.report.Cell;
import org.sandtable.lab.report.Csv;
import org.sandtable.lab.report.Sheet;
import org.sandtable.lab.report.Sheets;
import org.sandtable.lab.survey.ObjectiveRecord;
import org.sandtable.lab.survey.Survey;
import org.sandtable.lab.survey.TroopRecord;
import org.sandtable.model.Rank;
import org.sandtable.model.Side;
import org.sandtable.model.Square;

class ExperimentTest {
    @TempDir
    Path folder;

    private final List<JsonObject> log = new ArrayList<>();

    private Results playLogged(Variant variant) throws BuildException {
        return Sandbox.play(List.of(variant), 2, round -> round.get(0)
                        .log()
                        .lines()
                        .forEach(line -> log.add(JsonParser.parseString(line).getAsJsonObject())))
                .get(0);
    }

    private Stream<JsonObject> logged(String event) {
        return log.stream().filter(line -> line.get("event").getAsString().equals(event));
    }

    private static Square square(JsonObject line, String field) {
        return Square.valueOf(line.get(field).toString());
    }

    private static boolean has(JsonObject line, String field, Object value) {
        return line.get(field).getAsString().equals(value.toString());
    }

    @Test
    void everyFigureIsTheSameOnAnyNumberOfCores() throws Exception {
        List<Variant> variants = List.of(Sandbox.wargame(folder, 40));
        List<Sheet> alone = Sheets.all(Sandbox.play(variants, 1, round -> {}).get(0));
        assertThat(Sheets.all(Sandbox.play(variants, 7, round -> {}).get(0))).isEqualTo(alone);
    }

    @Test
    void aCancelledRunIsAShorterRunInEveryVariant() throws Exception {
        Variant endless = Sandbox.stratego(folder, Integer.MAX_VALUE);
        var experiment = new Experiment(List.of(endless, endless), Set.of(Experiment.Detail.SURVEY));
        var rounds = new AtomicInteger();
        var early = new ArrayList<Results>();
        experiment.run(3, () -> rounds.get() == 9, round -> {
            if (rounds.incrementAndGet() == 4) {
                early.addAll(experiment.results());
            }
        });
        Results nine = Sandbox.play(List.of(Sandbox.variant(folder, "random", "random", 9)))
                .get(0);
        assertThat(experiment.results()).map(Sheets::all).containsExactly(Sheets.all(nine), Sheets.all(nine));
        assertThat(early.get(0).games()).isEqualTo(nine.games().subList(0, 4));
    }

    @Test
    void aWargamesSurveyAgreesWithItsLog() throws Exception {
        Sandbox.wargame(folder, 1);
        Results run = playLogged(Sandbox.variant(folder, "general", "classic", 12));
        Survey survey = run.survey();
        assertThat(logged("captures")).isNotEmpty();
        for (Square square : run.variant().scenario().squares()) {
            assertThat(logged("battle").filter(line -> square(line, "at").equals(square)))
                    .hasSize(survey.heat(Survey.Heat.FIGHTS, square));
            assertThat(logged("loses")
                            .filter(line -> has(line, "strength", 0)
                                    && has(line, "side", "red")
                                    && square(line, "at").equals(square)))
                    .hasSize(survey.heat(Survey.Heat.RED_DEATHS, square));
        }
        for (TroopRecord unit : survey.troops()) {
            assertThat(logged("loses")
                            .filter(line -> has(line, "side", unit.troop().side())
                                    && has(line, "unit", unit.troop().number()))
                            .mapToLong(line -> line.get("points").getAsLong())
                            .sum())
                    .isEqualTo(unit.suffered());
        }
        for (ObjectiveRecord objective : survey.objectives()) {
            Map<String, Long> captures = logged("captures")
                    .filter(line ->
                            square(line, "at").equals(objective.objective().square()))
                    .collect(Collectors.groupingBy(line -> line.get("game").getAsString(), Collectors.counting()));
            assertThat(captures).hasSize(objective.gamesTaken());
            assertThat(captures.values().stream().filter(count -> count % 2 == 1))
                    .hasSize(objective.gamesLost());
        }
        assertThat(sum(survey, Side.BLUE, TroopRecord::inflicted))
                .isPositive()
                .isCloseTo(sum(survey, Side.RED, TroopRecord::suffered), within(1e-6));
    }

    private static double sum(Survey survey, Side side, ToDoubleFunction<TroopRecord> figure) {
        return survey.troops().stream()
                .filter(unit -> unit.troop().side() == side)
                .mapToDouble(figure)
                .sum();
    }

    /** Blue starts with 46, and the Lancers bring 12 in turn 3. */
    @Test
    void strengthIsWhatStandsOnTheMapAndAFinishedGameKeepsItsLast() throws Exception {
        Results run = playLogged(Sandbox.wargame(folder, 12));
        var left = new HashMap<String, Integer>();
        log.stream()
                .filter(line -> line.has("strength") && has(line, "side", "blue"))
                .forEach(line -> left.put(
                        line.get("game") + "/" + line.get("unit"),
                        line.get("strength").getAsInt()));
        int[] full = {10, 10, 12, 8, 6, 12};
        int total = IntStream.range(0, 12 * 6)
                .map(i -> left.getOrDefault(i / 6 + 1 + "/" + (i % 6 + 1), full[i % 6]))
                .sum();
        double[] strength = run.strength(Side.BLUE);
        assertThat(strength[1]).isBetween(30.0, 46.0);
        assertThat(strength[strength.length - 1]).isEqualTo(total / 12.0);
    }

    @Test
    void strategosSurveyAgreesWithItsLog() throws Exception {
        Results run = playLogged(Sandbox.stratego(folder, 20));
        for (TroopRecord rank : run.survey().troops()) {
            Rank which = Rank.get(rank.troop().number());
            assertThat(logged("fight").filter(line -> {
                        String role = has(line, "side", rank.troop().side()) ? "attacker" : "defender";
                        return has(line, role, which) && !has(line, "winner", role);
                    }))
                    .hasSize((int) rank.deaths());
        }
        assertThat(run.strength(Side.RED)[0]).isEqualTo(10);
        assertThat(run.survey().endings()).isNotEmpty().hasSize((int)
                logged("gameEnds").count());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "row[calls - 1] = 1       | index 2 is outside 'row'",
                "row[0] = 9 / (3 - calls) | divides by zero",
                "while calls == 3 { }     | never ends"
            })
    void aFaultyOpponentIsStoppedNamedAndCountedAndTheRunGoesOn(String statement, String message) throws Exception {
        Sandbox.stratego(folder, 1);
        Files.writeString(folder.resolve("mine.orders"), """
                opponent mine
                import stratego.moves import stratego.view
                var calls: byte  var row: byte[2]
                fun chooseMove(ref move: Move): bool {
                    calls += 1
                    %s
                    return nextMove(move)
                }
                """.formatted(statement));
        Results run = Sandbox.play(List.of(Sandbox.variant(folder, "random", "mine", 3)))
                .get(0);
        assertThat(run.tally().faults()).isEqualTo(3);
        assertThat(run.games())
                .allMatch(game ->
                        game.turns() == 3 && game.stoppedAt().orElseThrow().line() == 6);
        assertThat(Sheets.faults(run).rows()).singleElement().satisfies(row -> assertThat(
                        row.stream().map(Cell::shown).collect(Collectors.joining("|")))
                .startsWith("mine.orders:6|3|" + message)
                .endsWith("|1|3"));
    }

    @Test
    void ifOneCsvFileCannotBeWrittenNoneIsReplaced(@TempDir Path out) throws Exception {
        Path first = Files.writeString(out.resolve("outcomes.csv"), "an earlier run");
        Path last = Files.createDirectory(out.resolve("games.csv"));
        var csv = new Csv(Sandbox.play(List.of(Sandbox.wargame(folder, 2))), Optional.empty());
        assertThatIOException().isThrownBy(() -> csv.writeInto(out));
        assertThat(first).hasContent("an earlier run");
        assertThat(out.toFile().listFiles()).containsExactlyInAnyOrder(first.toFile(), last.toFile());
    }

    @Test
    void inACsvFileANameStaysTextWhateverItHolds(@TempDir Path out) throws Exception {
        Sandbox.wargame(folder, 1);
        Path forces = folder.resolve("blue.forces");
        Files.writeString(
                forces, Files.readString(forces).replace("Hussars", "=1+1").replace("Sappers", "Génie, \\\"2e\\\""));
        new Csv(Sandbox.play(List.of(Sandbox.variant(folder, "classic", "classic", 2))), Optional.empty())
                .writeInto(out);
        String text = Files.readString(out.resolve("units.csv"));
        try (var rows = CSVParser.parse(text.substring(1), CSVFormat.DEFAULT)) {
            assertThat(rows.stream().map(row -> row.get(2) + "|" + row.get(3)))
                    .contains("Unit|Strength", "'=1+1|12", "Génie, \"2e\"|6", "1st Rifles|10");
        }
    }
}
