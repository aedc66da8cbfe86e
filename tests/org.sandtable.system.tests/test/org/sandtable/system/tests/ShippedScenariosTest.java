package org.sandtable.system.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sandtable.games.Project;
import org.sandtable.games.ShippedScenarios;

class ShippedScenariosTest {
    @TempDir
    Path scratch;

    static List<String> names() throws IOException {
        return namesIn(Checkout.scenario(""));
    }

    @Test
    void everyScenarioOfTheTreeShips() throws IOException {
        assertThat(ShippedScenarios.names()).containsExactlyInAnyOrderElementsOf(names());
    }

    @ParameterizedTest
    @MethodSource("names")
    void aCopyIsWholeAndBuildsWithoutAWarning(String name) throws IOException {
        ShippedScenarios.copy(name, scratch);

        assertThat(namesIn(scratch)).isEqualTo(namesIn(Checkout.scenario(name)));
        Project copy = Project.load(scratch);
        assertThat(copy.problems()).isEmpty();
        assertThat(copy.compile()).isEmpty();
    }

    private static List<String> namesIn(Path folder) throws IOException {
        try (var entries = Files.list(folder)) {
            return entries.map(entry -> entry.getFileName().toString()).sorted().toList();
        }
    }
}
