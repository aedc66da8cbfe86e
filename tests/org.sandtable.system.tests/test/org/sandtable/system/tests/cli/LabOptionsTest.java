package org.sandtable.system.tests.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.system.tests.cli.Run.newScenario;
import static org.sandtable.system.tests.cli.Run.sandtable;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The balance lab's questions, put to {@code simulate}. */
class LabOptionsTest {
    @TempDir
    Path folder;

    private Run simulate(String game, Object... options) {
        Path scenario = folder.resolve(game);
        if (!Files.exists(scenario)) {
            newScenario(game, scenario);
        }
        String opponent = game.equals("stratego") ? "random" : "classic";
        return sandtable(Stream.concat(
                        Stream.of("simulate", scenario, "--games", 6, "--blue", opponent, "--red", opponent),
                        Stream.of(options))
                .toArray());
    }

    @Test
    void aComparisonHasTheBaselinesOwnFigures() throws IOException {
        Path other = newScenario("wargame", folder.resolve("other"));
        Files.writeString(
                other.resolve("red.forces"),
                Files.readString(other.resolve("red.forces")).replace("strength 9 ", "strength 90 "));
        Run run = simulate("wargame", "--against", other, "--json").succeeds();
        Run alone = sandtable("simulate", other, "--games", 6, "--json").succeeds();
        JsonObject comparison = run.json().getAsJsonObject("comparison");
        assertThat(comparison.getAsJsonObject("baseline").get("meanTurns"))
                .isEqualTo(alone.json().get("meanTurns"))
                .isNotEqualTo(run.json().get("meanTurns"));
        assertThat(comparison.get("gained").getAsInt() - comparison.get("lost").getAsInt())
                .isEqualTo(run.count("blueWins") - alone.count("blueWins"));
    }

    @Test
    void aSweepHasAPointForEachValueAndThePlainFiguresStayTheScenarios() {
        JsonObject result = simulate(
                        "wargame",
                        "--sweep",
                        "strength",
                        "--of",
                        "Hussars",
                        "--from",
                        2,
                        "--to",
                        22,
                        "--step",
                        10,
                        "--json")
                .succeeds()
                .json();
        assertThat(result.getAsJsonArray("sweep"))
                .map(point -> point.getAsJsonObject().get("value").getAsInt())
                .containsExactly(2, 12, 22);
        assertThat(result.get("meanTurns"))
                .isEqualTo(simulate("wargame", "--json").json().get("meanTurns"));
    }

    @Test
    void aRankingIsPrintedAndWrittenAsCsv() throws IOException {
        Path csv = folder.resolve("new/tables");
        assertThat(simulate("stratego", "--rank-setups", "--csv", csv)
                        .succeeds()
                        .out())
                .containsPattern("Behind the pond +4 ");
        assertThat(Files.readAllLines(csv.resolve("setups.csv"))).hasSize(4);
        assertThat(Files.readAllLines(csv.resolve("games.csv"))).hasSize(7);
    }

    @Test
    void aFolderThatCannotBeWrittenIsAClearError() throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "mine");
        simulate("stratego", "--csv", file).blamesTheInput("cannot be written");
        assertThat(file).hasContent("mine");
    }

    @Test
    void aQuestionThatDoesNotSuitTheScenarioIsRefused() {
        simulate("stratego", "--sweep", "strength", "--of", "red").blamesTheInput("Only a wargame");
        simulate("wargame", "--against", folder.resolve("stratego")).blamesTheInput("cannot be compared");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--cores 0",
                "--sweep strength",
                "--from 3",
                "--sweep strength --of red --step 0",
                "--sweep strength --of red --from 90 --to 80",
                "--rank-setups --against-red random",
                "--rank-setups --on machine"
            })
    void optionsThatDoNotGoTogetherAreWrongUsage(String options) {
        assertThat(simulate("stratego", (Object[]) options.split(" ")).status()).isEqualTo(2);
    }
}
