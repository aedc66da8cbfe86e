package org.sandtable.system.tests.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.system.tests.cli.Run.sandtable;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sandtable.games.Resources;
import org.sandtable.games.ShippedScenarios;
import org.sandtable.system.tests.Checkout;
import org.sandtable.system.tests.debug.Game;

class ExplainTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"stratego, moved", "invasion-north, moves"})
    void theChosenMovesAreThoseInTheSimulationsLog(String name, String event) throws IOException {
        Path scenario = Checkout.scenario(name);
        Path log = folder.resolve("log");
        sandtable("simulate", scenario, "--games", 1, "--seed", 5, "--max-turns", 7, "--log", log)
                .succeeds();
        List<String> logged = Files.readAllLines(log).stream()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .filter(line -> line.get("event").getAsString().equals(event)
                        && line.get("turn").getAsInt() == 7)
                .filter(line -> line.get("side").getAsString().equals("red"))
                .filter(ExplainTest::goesSomewhere)
                .map(ExplainTest::squares)
                .toList();

        List<JsonObject> decisions = objects(
                sandtable("explain", scenario, "--seed", 5, "--turn", 7, "--json")
                        .succeeds()
                        .json(),
                "decisions");
        assertThat(decisions.stream()
                        .filter(decision -> decision.get("kind").getAsString().equals("move"))
                        .map(decision -> decision.getAsJsonObject("chosen"))
                        .filter(ExplainTest::goesSomewhere)
                        .map(ExplainTest::squares))
                .isNotEmpty()
                .isEqualTo(logged);

        List<JsonObject> considered = decisions.stream()
                .flatMap(decision -> objects(decision, "considered").stream())
                .toList();
        assertThat(considered).isNotEmpty();
        for (JsonObject option : considered) {
            assertThat(option.keySet()).containsExactly("from", "to", "score", "reason", "source");
            String[] source = option.get("source").getAsString().split(":");
            assertThat(Resources.text("orders/" + source[0]).lines().toList().get(Integer.parseInt(source[1]) - 1))
                    .contains("consider(");
        }
    }

    private static boolean goesSomewhere(JsonObject move) {
        return !move.get("from").equals(move.get("to"));
    }

    private static String squares(JsonObject move) {
        return move.get("from") + " " + move.get("to");
    }

    private static List<JsonObject> objects(JsonObject owner, String field) {
        return owner.getAsJsonArray(field).asList().stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
    }

    @Test
    void withoutJsonItMarksTheChosenOptionAndTellsOfFaultsAndMissingTurns() throws IOException {
        Path scenario = folder.resolve("mine");
        ShippedScenarios.copy("stratego", scenario);
        Files.writeString(
                scenario.resolve("probe.orders"),
                Game.STRATEGO.sourceWith("count", "asked += 1 + 1 / (3 - asked) * 0"));
        Function<Integer, Run> explain =
                turn -> sandtable("explain", scenario, "--turn", turn, "--red", "probe", "--blue", "random");

        assertThat(explain.apply(2).succeeds().out())
                .startsWith("Red in turn 2 of the game with seed 1:")
                .containsPattern("\\w+ at \\[\\d+, \\d+] (moves to|attacks) \\[\\d+, \\d+], having weighed")
                .containsPattern("  > +(\\d+)  \\[\\d+, \\d+] +to \\[\\d+, \\d+] +worth \\1 \\(probe.orders:\\d+\\)");
        explain.apply(9).blamesTheInput("probe.orders", "divides by zero (seed 1, turn 4)");
        assertThat(explain.apply(0).status()).isEqualTo(2);
        assertThat(explain.apply(65_535).status()).isEqualTo(2);
        sandtable("explain", scenario, "--turn", 3, "--max-turns", 2)
                .blamesTheInput("has no turn 3; its last is turn 2");
    }
}
