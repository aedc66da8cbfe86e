package org.sandtable.system.tests.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sandtable.system.tests.cli.Run.newScenario;
import static org.sandtable.system.tests.cli.Run.sandtable;

import com.google.gson.JsonElement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A name is data: it comes out of JSON whole, and changes no code. */
class NamesTest {
    private static final String NAME = "Élan \"} fun x() { \\ ' ; JMP * %s ".repeat(16);
    private static final String QUOTED = '"' + NAME.replace("\\", "\\\\").replace("\"", "\\\"") + '"';

    @TempDir
    Path scratch;

    @Test
    void inTheWargame() throws IOException {
        Path folder = newScenario("wargame", scratch.resolve("battle"));
        String before = logOf(folder);
        rename(folder.resolve("red.forces"), "Dragoons");
        rename(folder.resolve("battle.game"), "The Bridge");

        assertThat(sandtable("run", folder, "--frames=60").succeeds().err()).contains("warning", "'ELAN \") FUN X");
        assertThat(logOf(folder)).isEqualTo(before);
        Run explanation = sandtable("explain", folder, "--turn=2", "--json").succeeds();
        assertThat(explanation.json().getAsJsonArray("decisions"))
                .map(decision -> text(decision, "unit"))
                .contains(NAME);
    }

    @Test
    void inStratego() throws IOException {
        Path folder = newScenario("stratego", scratch.resolve("skirmish"));
        String before = logOf(folder);
        for (String name : new String[] {"Skirmish", "Ney", "Sapper"}) {
            rename(folder.resolve("skirmish.game"), name);
        }
        rename(folder.resolve("skirmish.setups"), "Bluff");

        assertThat(sandtable("run", folder, "--frames=60").succeeds().err()).contains("warning", "'ELAN \") FU'");
        assertThat(logOf(folder)).isEqualTo(before);
        Run ranking = sandtable("simulate", folder, "--rank-setups", "--games=1", "--max-turns=1", "--json");
        assertThat(ranking.succeeds().json().getAsJsonArray("setups"))
                .map(setup -> text(setup, "name"))
                .contains(NAME);
    }

    private static void rename(Path file, String name) throws IOException {
        String text = Files.readString(file);
        assertThat(text).contains('"' + name + '"');
        Files.writeString(file, text.replace('"' + name + '"', QUOTED));
    }

    private static String text(JsonElement object, String field) {
        return object.getAsJsonObject().get(field).getAsString();
    }

    private String logOf(Path folder) throws IOException {
        Path log = scratch.resolve("game.log");
        sandtable("simulate", folder, "--games=1", "--max-turns=5", "--log", log)
                .succeeds();
        return Files.readString(log);
    }
}
