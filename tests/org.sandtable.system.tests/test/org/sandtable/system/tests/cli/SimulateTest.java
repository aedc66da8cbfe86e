package org.sandtable.system.tests.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.system.tests.cli.Run.sandtable;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sandtable.cli.Main;
import org.sandtable.system.tests.Checkout;
import org.sandtable.system.tests.OwnProcess;

class SimulateTest {
    @TempDir
    Path scratch;

    @ParameterizedTest(name = "{0}, {1}, {2} games")
    @CsvSource({
        "stratego, 1p, 12",
        "barrage, 1p, 20",
        "invasion-north, 1p, 8",
        "invasion-north, 2p, 8",
        "attack-on-moscow, 1p, 8",
        "attack-on-moscow, 2p, 8"
    })
    void theLogIsTheSameOnTheJvmAndTheMachine(String scenario, String mode, int games) {
        Path onJvm = scratch.resolve("jvm.log");
        Path onMachine = scratch.resolve("machine.log");
        Path folder = Checkout.scenario(scenario);
        // The seeds cross from the low half into the high one.
        sandtable("simulate", folder, "--games", games, "--seed", 65_532, "--mode", mode, "--log", onJvm)
                .succeeds();
        Run machine = sandtable(
                        "simulate",
                        folder,
                        "--games",
                        games,
                        "--seed",
                        65_532,
                        "--mode",
                        mode,
                        "--log",
                        onMachine,
                        "--on",
                        "machine",
                        "--json")
                .succeeds();

        assertThat(onMachine).isNotEmptyFile().hasSameBinaryContentAs(onJvm);
        JsonObject thinking = machine.json().getAsJsonObject("thinkSeconds");
        assertThat(thinking.get("mean").getAsDouble()).isStrictlyBetween(0.0, 3.0);
        if (!scenario.matches("stratego|barrage")) {
            assertThat(thinking.get("max").getAsDouble()).isLessThan(3.0);
        }
    }

    @Test
    void aGameDependsOnItsSeedAlone() throws IOException {
        List<JsonObject> third = log("barrage", "--games", 3, "--seed", 5).stream()
                .filter(event -> event.remove("game").getAsInt() == 3)
                .toList();
        List<JsonObject> alone = log("barrage", "--games", 1, "--seed", 7);
        alone.forEach(event -> event.remove("game"));

        assertThat(third).isNotEmpty().isEqualTo(alone);
    }

    @Test
    void aFightIsLoggedInWords() throws IOException {
        List<JsonObject> events = log("stratego", "--games", 1);
        assertThat(events).allSatisfy(event -> assertThat(event.keySet()).startsWith("game", "turn", "side", "event"));
        assertThat(named("fight", events)).isNotEmpty().allSatisfy(fight -> {
            assertThat(fight.get("attacker").getAsString()).matches("[a-z]+");
            assertThat(fight.get("side").getAsString()).isIn("blue", "red");
            assertThat(fight.get("winner").getAsString()).isIn("attacker", "defender", "none");
        });
    }

    @Test
    void aBattleIsLoggedWithItsOdds() throws IOException {
        assertThat(named("battle", log("invasion-north", "--games", 1)))
                .isNotEmpty()
                .allSatisfy(battle -> {
                    assertThat(battle.keySet()).contains("attack", "defence", "defenderLoss", "attackerLoss");
                    assertThat(battle.get("odds").getAsString()).matches("1:[1-5]|[1-5]:1");
                    assertThat(battle.get("die").getAsInt()).isBetween(1, 6);
                });
    }

    @Test
    void aTurnIsAMoveByEachSide() throws IOException {
        assertThat(named("moved", log("stratego", "--games", 1, "--max-turns", 2)))
                .map(move -> move.get("turn") + " " + move.get("side").getAsString())
                .containsExactly("1 red", "1 blue", "2 red", "2 blue");
        Run run = sandtable("simulate", Checkout.scenario("stratego"), "--games", 3, "--max-turns", 2, "--json");
        assertThat(run.succeeds().count("undecided")).isEqualTo(3);
    }

    @Test
    void anUnknownOpponentIsRefusedWithTheChoices() {
        sandtable("simulate", Checkout.scenario("stratego"), "--blue", "nobody")
                .blamesTheInput("marshal, captain, cadet, random");
    }

    @Test
    void anInterruptedRunLeavesWholeLinesAndPrintsItsResultsSoFar() throws IOException, InterruptedException {
        Path log = scratch.resolve("long.log");
        Process process = OwnProcess.of(
                        Main.class, "simulate", Checkout.scenario("barrage"), "--games=100000000", "--log=" + log)
                .inheritIO()
                .redirectOutput(scratch.resolve("out.txt").toFile())
                .redirectInput(ProcessBuilder.Redirect.PIPE)
                .start();
        try {
            while (log.toFile().length() < 200_000) {
                assertThat(process.waitFor(20, TimeUnit.MILLISECONDS))
                        .as("ended by itself")
                        .isFalse();
            }
        } finally {
            // Java shuts down in the same way for this signal as for Ctrl-C.
            process.destroy();
            process.waitFor();
        }
        assertThat(Files.readString(log)).endsWith("}\n");
        assertThat(read(log)).allMatch(event -> event.has("event"));
        assertThat(scratch.resolve("out.txt")).content().containsPattern("Of [\\d,]+ games?, Blue wins");
        long logged =
                read(log).stream().map(event -> event.get("game")).distinct().count();
        assertThat(scratch.resolve("out.txt")).content().contains(String.format(Locale.ROOT, "Of %,d game", logged));
    }

    private List<JsonObject> log(String scenario, Object... options) throws IOException {
        Path log = scratch.resolve("logs/events.jsonl");
        Stream<Object> command = Stream.of("simulate", Checkout.scenario(scenario), "--log", log);
        sandtable(Stream.concat(command, Arrays.stream(options)).toArray()).succeeds();
        return read(log);
    }

    private static List<JsonObject> read(Path log) throws IOException {
        return Files.readAllLines(log).stream()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .toList();
    }

    private static List<JsonObject> named(String name, List<JsonObject> events) {
        return events.stream()
                .filter(event -> event.get("event").getAsString().equals(name))
                .toList();
    }
}
