package org.sandtable.games.stratego;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sandtable.model.Rank;
import org.sandtable.model.view.Ranks;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.scenario.ScenarioFolder;

/** The shipped scenarios, and others made to measure. */
final class Scenarios {
    static final Path ROOT = Path.of(System.getProperty("sandtable.root"));
    static final StrategoScenario STANDARD = load("stratego", Map.of());
    static final StrategoScenario BARRAGE = load("barrage", Map.of());

    private static final String ANY_SETUP = """
            setup "By rank"
                row 10 9 8 8 7 7 7 6 6 6
                row 6  5 5 5 5 4 4 4 4 3
                row 3  3 3 3 2 2 2 2 2 2
                row 2  2 1 B B B B B B F
            """;

    private Scenarios() {}

    /** The standard game with these settings. */
    static StrategoScenario with(String settings) {
        return with(settings, ANY_SETUP);
    }

    static StrategoScenario with(String settings, String setups) {
        String game = "format 1 game stratego title \"Test\"\n" + settings;
        String icons = blankIcons("unit", 26) + blankIcons("terrain", 7);
        return load("test", Map.of("test.game", game, "test.setups", setups, "test.icons", icons));
    }

    /** A board of this size with a pond, any number of set-up rows, and an army of any ranks that fills them or not. */
    static StrategoScenario random(int columns, int rows, Random random) {
        int setupRows = 1 + random.nextInt(Math.min(4, (rows - 1) / 2));
        int gap = setupRows + 1;
        var places = new ArrayList<>(List.of("2", "F"));
        while (places.size() < columns * setupRows) {
            places.add(random.nextInt(4) == 0 ? "." : Ranks.symbol(Rank.get(random.nextInt(Rank.FLAG_VALUE))));
        }
        // The Scout stays at the front, on a wing, so that the army can move.
        Collections.shuffle(places.subList(1, places.size()), random);
        String settings = "board %d by %d setup rows %d lakes [2, %d] two-square rule %s"
                .formatted(columns, rows, setupRows, gap, random.nextBoolean() ? "on" : "off");
        String setup = IntStream.range(0, setupRows)
                .mapToObj(row -> " row " + String.join(" ", places.subList(row * columns, (row + 1) * columns)))
                .collect(Collectors.joining());
        return with(settings + army(String.join(" ", places)), "setup \"Any\"" + setup);
    }

    /** The settings for an army of these ranks, such as "10 2 2 F". */
    static String army(String symbols) {
        List<String> units = List.of(symbols.split(" "));
        return Rank.VALUES.stream()
                .map(rank -> " rank " + rank + " count " + Collections.frequency(units, Ranks.symbol(rank)))
                .collect(Collectors.joining());
    }

    private static String blankIcons(String kind, int count) {
        String rows = (" \"" + "0".repeat(16) + "\"").repeat(16);
        return IntStream.rangeClosed(1, count)
                .mapToObj(slot -> kind + " " + slot + " icon" + slot + rows + "\n")
                .collect(Collectors.joining());
    }

    private static StrategoScenario load(String name, Map<String, String> files) {
        var folder = ScenarioFolder.load(ROOT.resolve("scenarios").resolve(name), files);
        return (StrategoScenario) folder.scenario().orElseThrow(() -> new AssertionError(folder.problems()));
    }
}
