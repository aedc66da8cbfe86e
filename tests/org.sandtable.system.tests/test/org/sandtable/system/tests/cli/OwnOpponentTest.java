package org.sandtable.system.tests.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.system.tests.cli.Run.newScenario;
import static org.sandtable.system.tests.cli.Run.sandtable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Opponents that a scenario brings, good and bad. */
class OwnOpponentTest {
    @TempDir
    Path folder;

    private Path source;

    @BeforeEach
    void createScenario() {
        source = newScenario("stratego", folder).resolve("mine.orders");
    }

    /** The statement stands on line 7. */
    private void write(String statement) throws IOException {
        Files.writeString(source, """
                opponent mine
                import stratego.moves
                import stratego.view
                var calls: byte  var row: byte[2]
                fun chooseMove(ref move: Move): bool {
                    calls += 1
                    %s
                    return nextMove(move)
                }
                """.formatted(statement));
    }

    @ParameterizedTest(name = "{0} on {2}")
    @CsvSource(
            delimiter = '|',
            value = {
                "row[calls - 1] = 1         | index 2 is outside 'row' | jvm",
                "row[calls - 1] = 1         | index 2 is outside 'row' | machine",
                "row[0] = 9 / (3 - calls)   | divides by zero          | jvm",
                "row[0] = 9 / (3 - calls)   | divides by zero          | machine",
                "while calls == 3 { }       | never ends               | jvm",
                "while calls == 3 { }       | never ends               | machine"
            })
    void aFaultIsNamedWithLineSeedAndTurnAndTheOtherGamesGoOn(String statement, String message, String ground)
            throws IOException {
        write(statement);
        Run run = sandtable("simulate", folder, "--games", 2, "--seed", 41, "--red", "mine", "--on", ground, "--json")
                .blamesTheInput(source + ":7:", message, "(seed 41, turn 3)", "(seed 42, turn 3)");
        assertThat(List.of(run.count("games"), run.count("undecided"), run.count("faults")))
                .containsOnly(2);
    }

    @Test
    void anIllegalMoveLosesTheGame() throws IOException {
        write("move = Move(from: 255, to: 0)  if calls > 0 { return true }");
        assertThat(sandtable("simulate", folder, "--games", 3, "--red", "mine", "--json")
                        .succeeds()
                        .count("blueWins"))
                .isEqualTo(3);
    }

    @Test
    void itMayTakeTheNameOfABuiltInOneAndLeavesTheGameAlone() throws IOException {
        write("if calls > 0 { return false }");
        Files.writeString(source, Files.readString(source).replace("opponent mine", "opponent marshal"));
        Files.writeString(folder.resolve("chance.orders"), "module chance\nfun below(n: word): word { return 0 }");
        Run run = sandtable("simulate", folder, "--games", 3, "--blue", "random", "--json")
                .succeeds();
        assertThat(run.count("blueWins")).isEqualTo(3);
    }

    @Test
    void itsEventsStayOutOfTheLog() throws IOException {
        write("emit forged()");
        Files.writeString(source, Files.readString(source) + "event forged()\n");
        Path log = folder.resolve("events.jsonl");
        sandtable("simulate", folder, "--games", 1, "--red", "mine", "--log", log)
                .succeeds();
        assertThat(log).content().contains("moved").doesNotContain("forged");
    }

    @Test
    void hiddenStateIsOutOfReach() throws IOException {
        write("");
        Files.writeString(
                source, Files.readString(source).replace("stratego.moves", "stratego.moves import stratego.state"));
        sandtable("check", folder).blamesTheInput(source + ":2:", "knows what a player cannot");

        Files.writeString(source, "rules mine\nimport stratego.state\n");
        sandtable("check", folder).blamesTheInput(source + ":1:", "starts with 'opponent' or 'module'");
    }

    @Test
    void oneThatIgnoresTheGameIsToldWhatToImport() throws IOException {
        Files.writeString(source, "opponent mine\nfun chooseMove() { }\n");
        sandtable("check", folder).blamesTheInput("must import stratego.view, and define 'chooseMove'");
    }

    @Test
    void oneTooBigForTheMachineIsToldByHowMuch() throws IOException {
        write("huge[calls] += 1");
        Files.writeString(source, Files.readString(source) + "var huge: byte[30000]\n");
        Run run = sandtable("check", folder).blamesTheInput("mine.huge (30,000)");
        assertThat(run.err()).containsPattern("[\\d,]+ bytes too big for the TI");
    }
}
