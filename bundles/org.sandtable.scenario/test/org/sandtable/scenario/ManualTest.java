package org.sandtable.scenario;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The examples in docs/scenarios.md make sound scenarios. */
class ManualTest {
    private static List<String> examples(String kind) throws IOException {
        String page = Files.readString(Path.of(System.getProperty("sandtable.root"), "docs", "scenarios.md"));
        return Pattern.compile("(?s)```" + kind + "\\R(.*?)```")
                .matcher(page)
                .results()
                .map(example -> example.group(1))
                .toList();
    }

    @Test
    void theStrategoExamplesAreSound() throws IOException {
        Sample.stratego()
                .with("a.game", examples("game").get(0))
                .with("a.setups", examples("setups").get(0))
                .isSound();
    }

    @Test
    void theWargameExamplesAreSound() throws IOException {
        Sample.wargame()
                .with("a.game", examples("game").get(1))
                .change(
                        "a.icons",
                        Sample.art("terrain 9 bridge modifier -2", 14, 14),
                        examples("icons").get(0))
                .add("a.icons", Sample.art("unit 2 blue_infantry", 14, 14) + Sample.art("unit 3 blue_gun", 14, 14))
                .with("a.map", examples("map").get(0))
                .with("blue.forces", examples("forces").get(0))
                .change("red.forces", "[5, 1]", "[11, 2]")
                .isSound();
    }
}
