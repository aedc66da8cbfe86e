package org.sandtable.system.tests.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportCommandTest {
    @TempDir
    Path root;

    @Test
    void theFlagThatARefusalNamesSettlesIt() throws IOException {
        Path folder = Run.newScenario("wargame", root.resolve("battle"));
        Path map = Files.writeString(root.resolve("map.csv"), "W,".repeat(22) + "W\n");
        Run.sandtable("import", map, folder).blamesTheInput("--crop");
        assertThat(Run.sandtable("import", map, folder, "--crop", "0,1").status())
                .isEqualTo(2);
        assertThat(Run.sandtable("import", map, folder, "--as", "tiles").status())
                .isEqualTo(2);

        Run run = Run.sandtable("import", map, folder, "--as", "MAP", "--crop", "2,1")
                .succeeds();
        assertThat(run.out()).contains("Painted 22 squares");
        assertThat(run.err()).contains("map.csv:1:1: warning: ");
        assertThat(folder.resolve("battlefield.map")).content().contains("W".repeat(22));
    }
}
