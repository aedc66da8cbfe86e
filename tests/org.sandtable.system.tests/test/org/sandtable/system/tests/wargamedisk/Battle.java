package org.sandtable.system.tests.wargamedisk;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.sandtable.compiler.Seating;
import org.sandtable.games.Launch;
import org.sandtable.games.Project;
import org.sandtable.model.Side;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.system.tests.Checkout;

/** A scenario, with any changes to its files, and the ways to start its disk. */
record Battle(Path folder, Map<String, String> files) {
    private static final String GAME_FILE = "battle.game";
    private static final Optional<Long> SEED = Optional.of(7L);

    static Battle shipped(String name) {
        return new Battle(Checkout.scenario(name), Map.of());
    }

    /** The template's map, with one unit of each side out of the way. */
    static Battle drill() {
        return new Battle(
                        Checkout.ROOT.resolve("bundles/org.sandtable.games/src/org/sandtable/games/templates/wargame"),
                        Map.of())
                .file(
                        GAME_FILE,
                        "format 1 game wargame title \"Drill\" palette 0 2 21 51 49 34 6 62 29 11 7 36 32 54 56 63")
                .blue("\"Depot\" GI icon blue_infantry strength 9 move 4 at [1, 11]")
                .red("\"Outpost\" GI icon red_infantry strength 9 move 0 at [1, 1]");
    }

    Battle blue(String... units) {
        return file("blue.forces", "army blue \"Blue Army\"" + forces(units));
    }

    Battle red(String... units) {
        return file("red.forces", "army red \"Red Army\" waits until turn 1" + forces(units));
    }

    Battle setting(String line) {
        return file(GAME_FILE, files.get(GAME_FILE) + "\n" + line);
    }

    Battle everyBattleCosts(int defender, int attacker) {
        return setting("combat results" + ("\nrow" + (" " + defender + "-" + attacker).repeat(9)).repeat(6));
    }

    Battle file(String name, String text) {
        var changed = new HashMap<>(files);
        changed.put(name, text);
        return new Battle(folder, changed);
    }

    WargameScenario scenario() {
        return scenarioOf(Project.load(folder, files));
    }

    byte[] exportedDisk() throws Exception {
        return Project.load(folder, files).disk();
    }

    Player exported() throws Exception {
        Project project = Project.load(folder, files);
        return new Player(project.disk(), scenarioOf(project));
    }

    /** As {@link #exported}, but with a fixed seed. */
    Player atMonitorQuestion() throws Exception {
        return start(new Launch(Seating.EMPTY, SEED, false));
    }

    /** At the first move. */
    Player onePlayer() throws Exception {
        return withComputerAs(Side.RED);
    }

    Player twoPlayers() throws Exception {
        Player player = start(new Launch(Seating.EMPTY, SEED, true));
        player.press("SPACE SHIFT");
        return player;
    }

    Player withComputerAs(Side... sides) throws Exception {
        var seating = new Seating(seat(Side.BLUE, List.of(sides)), seat(Side.RED, List.of(sides)));
        return start(new Launch(seating, SEED, true));
    }

    private Player start(Launch launch) throws Exception {
        Project project = Project.load(folder, files);
        return new Player(project.disk(launch), scenarioOf(project));
    }

    private static WargameScenario scenarioOf(Project project) {
        assertThat(project.scenario()).as("%s", project.problems()).isPresent();
        return (WargameScenario) project.scenario().orElseThrow();
    }

    private static Optional<String> seat(Side side, List<Side> computers) {
        return computers.contains(side) ? Optional.of("classic") : Optional.empty();
    }

    private static String forces(String... units) {
        return Arrays.stream(units).map(unit -> "\nunit " + unit).collect(Collectors.joining());
    }
}
