package org.sandtable.system.tests.fuzz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.system.tests.cli.Run.newScenario;
import static org.sandtable.system.tests.cli.Run.sandtable;
import static org.sandtable.system.tests.fuzz.Fuzzer.oneOf;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sandtable.games.BuiltIns;
import org.sandtable.games.Project;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.SourceException;
import org.sandtable.model.text.SourceText;
import org.sandtable.system.tests.cli.Run;
import org.sandtable.system.tests.debug.Game;
import org.sandtable.system.tests.fuzz.Fuzzer.Verdict;

/** A changed file gets problems in plain words, or else its scenario builds and plays. Its editor works either way. */
class ScenarioFuzzTest {
    /** The settings that the templates leave out. */
    private static final String STRATEGO_SETTINGS = "survivors face up\ntwo-square rule on\nopponent random\n";

    private static final String WARGAME_SETTINGS = """
            opponent classic
            last turn 15 winner red
            objectives win for both
            replacements from turn 3 chance 1 in 2 gain 1
            base blue [2, 11]
            obstructions clearable
            first move red
            player red
            saved one-player seed 7 turn 2
            combat results
            """ + "row 0-5 0-4 0-4 0-3 0-3 1-2 1-2 2-1 2-1\n".repeat(6);

    @TempDir
    Path scratch;

    @BeforeEach
    void writeBothGames() throws IOException {
        append(newScenario("stratego", scratch.resolve("stratego")).resolve("skirmish.game"), STRATEGO_SETTINGS);
        append(newScenario("wargame", scratch.resolve("wargame")).resolve("battle.game"), WARGAME_SETTINGS);
        append(scratch.resolve("wargame/blue.forces"), """
                unit "Wing" AC icon blue_tank strength 5 move 20 range 2 at [1, 11] holds [2, 2]
                unit "Air Cav" AI icon blue_tank strength 5 move 9 at [2, 11] waits until turn 2
                """);
    }

    private static void append(Path file, String text) throws IOException {
        Files.writeString(file, text, StandardOpenOption.APPEND);
    }

    @ParameterizedTest
    @CsvSource({
        "stratego/skirmish.game",
        "stratego/skirmish.setups",
        "stratego/terrain.icons",
        "wargame/battle.game",
        "wargame/battlefield.map",
        "wargame/blue.forces",
        "wargame/terrain.icons",
        "wargame/units.icons"
    })
    void aScenarioFile(String name) throws IOException {
        Path file = scratch.resolve(name);
        String original = Files.readString(file);
        Fuzzer.run(6, random -> {
            Verdict verdict = check(file, original, random);
            if (verdict == Verdict.ACCEPTED) {
                sandtable("simulate", file.getParent(), "--games=1", "--max-turns=5")
                        .succeeds();
                sandtable("run", file.getParent(), "--frames=30").succeeds();
            }
            return verdict;
        });
    }

    @Test
    void anOpponent() {
        Fuzzer.run(10, random -> {
            boolean stratego = random.nextBoolean();
            var library = new BuiltIns(stratego ? "stratego" : "wargame");
            String original = random.nextInt(4) == 0
                    ? library.find(oneOf(library.opponents(), random))
                            .orElseThrow()
                            .text()
                    : (stratego ? Game.STRATEGO : Game.WARGAME).source();
            Path folder = scratch.resolve(library.game());
            Verdict verdict = check(
                    folder.resolve("mine.orders"),
                    original.replaceFirst("(?m)^opponent \\w+", "opponent mine"),
                    random);
            if (verdict == Verdict.ACCEPTED) {
                Run run = sandtable("simulate", folder, "--games=1", "--max-turns=3", "--red=mine");
                assertThat(run.status()).as(run.err()).isIn(0, 1);
            }
            return verdict;
        });
    }

    private static Verdict check(Path file, String original, RandomGenerator random) throws IOException {
        Files.write(file, Mutations.ofText(original, random));
        Project project = Project.load(file.getParent());
        var problems = new ArrayList<>(project.problems());
        problems.addAll(project.compile());
        assertThat(problems).allSatisfy(problem -> assertThat(problem.message())
                .doesNotContainPattern("Exception|RULE_|mismatched|viable|EOF|Couldn't|Expected ,|\n"));
        tryTheEditor(file, original, problems, random);
        return problems.stream().anyMatch(Problem::isError) ? Verdict.REFUSED : Verdict.ACCEPTED;
    }

    private static void tryTheEditor(Path file, String original, List<Problem> problems, RandomGenerator random) {
        try {
            String text = SourceText.read(file).text();
            new EditorServices(file.getParent(), file.getFileName().toString(), text)
                    .tryAll(original, problems, random);
        } catch (SourceException unreadable) {
            assertThat(problems).contains(unreadable.problem());
        }
    }
}
