package org.sandtable.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sandtable.compiler.Seating;
import org.sandtable.compiler.run.Execution;
import org.sandtable.games.cache.Store;
import org.sandtable.scenario.ScenarioFolder;

/** Each {@link Workshop} here stands for a process of its own, which has only the folder in common with the others. */
class CodeCacheTest {
    private static final Path SCENARIOS = Path.of(System.getProperty("sandtable.root"), "scenarios");
    private static final Seating RANDOM = Seating.of("random", "random");

    @TempDir
    Path cache;

    private Workshop workshop;

    @FunctionalInterface
    private interface Command<T> {
        T run(Project project) throws Exception;
    }

    @ParameterizedTest
    @CsvSource({"stratego, stratego, random", "waterloo, wargame, classic"})
    void aDiskIsTheSameWithAndWithoutIt(String scenario, String game, String opponent) throws Exception {
        Build plain = build(Project.load(SCENARIOS.resolve(scenario)));
        assertThat(run(scenario, Map.of(), CodeCacheTest::build).disk()).isEqualTo(plain.disk());

        Build stored = run(scenario, Map.of(), CodeCacheTest::build);
        assertThat(workshop.hasReadOrders()).isFalse();
        assertThat(stored.disk()).isEqualTo(plain.disk());
        assertThat(stored.image().debugTable()).isEqualTo(plain.image().debugTable());
        assertThat(stored.image().memoryMap().items())
                .isEqualTo(plain.image().memoryMap().items());
        assertThat(stored.source(Path.of(game, "main.orders"))).isPresent();

        String text = new BuiltIns(game).find(opponent).orElseThrow().text();
        Map<String, String> own = Map.of("own.orders", text);
        Command<byte[]> against = project ->
                project.disk(new Launch(new Seating(Optional.empty(), Optional.of(opponent)), Optional.empty(), false));
        byte[] expected = against.run(Project.load(SCENARIOS.resolve(scenario), own));
        assertThat(run(scenario, own, against)).as("from the notes").isEqualTo(expected);
        assertThat(workshop.hasReadOrders()).isTrue();
        assertThat(run(scenario, own, against)).as("from the code").isEqualTo(expected);
        assertThat(workshop.hasReadOrders()).isFalse();
    }

    @Test
    void aStoredMatchPlaysAlikeAndADamagedOneIsMadeAgain() throws Exception {
        byte[] expected = play(Project.load(SCENARIOS.resolve("barrage")));
        assertThat(run("barrage", Map.of(), CodeCacheTest::play)).isEqualTo(expected);
        for (Path file : filesIn(cache)) {
            byte[] whole = Files.readAllBytes(file);
            Files.write(file, Arrays.copyOf(whole, whole.length / 2));
        }
        assertThat(run("barrage", Map.of(), CodeCacheTest::play)).isEqualTo(expected);
        assertThat(workshop.hasReadOrders()).isTrue();
        assertThat(run("barrage", Map.of(), CodeCacheTest::play)).isEqualTo(expected);
        assertThat(workshop.hasReadOrders()).isFalse();
    }

    @Test
    void aMistakeIsFoundInOrdersThatWasSoundWhenItWasStored() throws Exception {
        Map<String, String> sound = Map.of("own.orders", "module own\nconst a = 1");
        run("barrage", sound, project -> project.draftOnJvm(List.of("stratego.match.begin"), RANDOM));
        assertThat(run("barrage", sound, Project::problems)).isEmpty();
        assertThat(workshop.hasReadOrders()).isFalse();
        assertThat(run("barrage", Map.of("own.orders", "module own\nconst a = b"), Project::problems))
                .hasSize(1);
    }

    @Test
    void nothingIsWrittenInTheScenariosFolder(@TempDir Path folder) throws Exception {
        ShippedScenarios.copyTemplate("stratego", folder);
        List<Path> before = filesIn(folder);
        run(folder.toString(), Map.of(), project -> project.draftOnJvm(List.of("stratego.match.begin"), RANDOM));
        assertThat(filesIn(folder)).isEqualTo(before);
        assertThat(filesIn(cache)).isNotEmpty();
    }

    private static Build build(Project project) throws BuildException {
        return project.build(new Launch(project.defaultPlayers(), Optional.empty(), false));
    }

    private static byte[] play(Project project) throws Exception {
        Execution execution = project.matchOnJvm(RANDOM).start();
        var match = new Match(project.edition(), execution);
        match.begin(5, false);
        for (int side = 0; side < 6; side++) {
            match.playSide();
        }
        return execution.globals().readBytes("stratego.state.battle");
    }

    private <T> T run(String scenario, Map<String, String> own, Command<T> command) throws Exception {
        Store store = Store.in(cache);
        workshop = new Workshop(store);
        try {
            return command.run(new Project(ScenarioFolder.load(SCENARIOS.resolve(scenario), own), workshop));
        } finally {
            store.flush();
        }
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (var files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile).toList();
        }
    }
}
