package org.sandtable.games.wargame;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.scenario.ScenarioFolder;

/** A small scenario, written as little more than its units and the top left corner of its map. */
final class Skirmish {
    /** An enemy that is out of everyone's way, for tests that need only one side. */
    static final String BYSTANDER = "GI strength 10 move 0 at [22, 11] aggression 0";

    private record Ground(char symbol, int slot, String attributes) {}

    private static final List<Ground> LEGEND = List.of(
            new Ground('.', 1, "cost 1 bombable"),
            new Ground('0', 2, "cost 0"),
            new Ground('w', 3, "cost 3 modifier +2"),
            new Ground('%', 4, "cost 3 modifier -2"),
            new Ground('^', 5, "cost impassable modifier +3"),
            new Ground('=', 9, "cost 1 modifier -2"),
            new Ground('H', 10, "cost 2 modifier -2"),
            new Ground('~', 11, "cost water modifier +1"),
            new Ground('R', 32, "cost 1 modifier +3"),
            new Ground('F', 33, "cost 1 modifier +3"),
            new Ground('B', 34, "cost 1 modifier +3"),
            new Ground('A', 35, "cost 1 modifier +3"),
            new Ground('x', 41, "cost water"),
            new Ground('y', 42, "cost water"),
            new Ground('*', 43, ""),
            new Ground('#', 44, "cost impassable"));
    private static final String PIXELS = ("\n\"" + "0".repeat(14) + "\"").repeat(14) + "\n";

    private List<String> corner = List.of();
    private List<String> blue = List.of(BYSTANDER);
    private List<String> red = List.of(BYSTANDER);
    private String settings = "";

    /** The rest of the map is clear ground, which costs 1. */
    Skirmish map(String... rows) {
        corner = List.of(rows);
        return this;
    }

    /** A unit is its line of a forces file, without name or icon. */
    Skirmish blue(String... units) {
        blue = List.of(units);
        return this;
    }

    Skirmish red(String... units) {
        red = List.of(units);
        return this;
    }

    Skirmish setting(String line) {
        settings += line + "\n";
        return this;
    }

    /** Takes the luck out of battle: whatever the odds and the die, these are the losses. */
    Skirmish everyBattleCosts(int defender, int attacker) {
        return setting("combat results" + (" row" + (" " + defender + "-" + attacker).repeat(9)).repeat(6));
    }

    WargameScenario scenario() {
        var folder = ScenarioFolder.load(
                Path.of("skirmish"),
                Map.of(
                        "skirmish.game", "format 1 game wargame title \"Skirmish\"\n" + settings,
                        "skirmish.icons", icons(),
                        "skirmish.map", mapFile(),
                        "blue.forces", forces("blue", blue),
                        "red.forces", forces("red", red)));
        assertThat(folder.hasErrors()).as("%s", folder.problems()).isFalse();
        return (WargameScenario) folder.scenario().orElseThrow();
    }

    /** A two-player game, at the first movement phase. */
    Play forTwo() {
        return Play.byPeople(scenario()).start(1, true);
    }

    /** A game by the one-player rules, though the test gives the orders of both sides. */
    Play forOne() {
        return Play.byPeople(scenario()).start(1, false);
    }

    /** A one-player game in which classic plays Red. */
    Play againstClassic() {
        return Play.againstClassic(scenario()).start(1, false);
    }

    /** A one-player game in which general plays Red. */
    Play againstGeneral() {
        return Play.againstGeneral(scenario()).start(1, false);
    }

    private static String icons() {
        return Stream.concat(
                        Stream.of("unit 1 blue", "unit 11 blue_back", "unit 12 red_back", "unit 13 red"),
                        LEGEND.stream().map(g -> "terrain %d t%1$d %s".formatted(g.slot(), g.attributes())))
                .map(heading -> heading + PIXELS)
                .collect(joining());
    }

    private String mapFile() {
        String legend = LEGEND.stream()
                .map(ground -> "\"%c\" t%d\n".formatted(ground.symbol(), ground.slot()))
                .collect(joining());
        String rows = IntStream.range(0, WargameScenario.ROWS)
                .mapToObj(row -> row < corner.size() ? corner.get(row) : "")
                .map(row -> "\"" + row + ".".repeat(WargameScenario.COLUMNS - row.length()) + "\"\n")
                .collect(joining());
        return "legend\n" + legend + "rows\n" + rows;
    }

    private static String forces(String side, List<String> units) {
        return IntStream.range(0, units.size())
                .mapToObj(i -> "unit \"%d\" %s icon %s\n".formatted(i + 1, units.get(i), side))
                .collect(joining("", "army " + side + " \"Army\"\n", ""));
    }
}
