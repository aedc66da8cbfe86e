package org.sandtable.system.tests.strategodisk;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.sandtable.compiler.Seating;
import org.sandtable.disk.DiskException;
import org.sandtable.games.BuildException;
import org.sandtable.games.Launch;
import org.sandtable.games.Project;
import org.sandtable.games.Resources;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.system.tests.Checkout;

/** Seats a player at a TI that has just been started from a freshly written disk. */
final class Games {
    private static final Path TEMPLATE =
            Checkout.ROOT.resolve("bundles/org.sandtable.games/src/org/sandtable/games/templates/stratego");

    /** Takes the first set-up as it is, and always makes its first legal move. */
    private static final String STEADY = """
            fun arrange() { deploy(field, me, setups[0], mirrored: false) }
            fun chooseMove(ref move: Move): bool { return nextMove(move) }
            """;

    private static final String DUEL = """
            format 1 game stratego title "Duel" setup rows 1
            rank marshal count 0  rank general count 0  rank colonel count 0  rank major count 0
            rank captain count 0  rank lieutenant count 0  rank sergeant count 0  rank miner count 0
            rank scout count 1  rank spy count 0  rank bomb count 1
            """;

    private record Files(Path folder, Map<String, String> changed) {}

    private static final Map<Files, Project> LOADED = new HashMap<>();

    private Games() {}

    static Player stratego() throws BuildException, DiskException {
        return shipped("stratego");
    }

    static Player shipped(String name) throws BuildException, DiskException {
        return exported(shippedProject(name));
    }

    static Player template() throws BuildException, DiskException {
        return exported(load(TEMPLATE, Map.of()));
    }

    /** Stratego as the workbench starts it, with a seed and no intro. */
    static Player launched(long seed) throws BuildException, DiskException {
        Project project = shippedProject("stratego");
        return start(project, project.disk(new Launch(project.defaultPlayers(), Optional.of(seed), true)));
    }

    /** Stratego from its title, always with the same seed. */
    static Player against(String opponent) throws BuildException, DiskException {
        Project project = shippedProject("stratego");
        var players = new Seating(Optional.empty(), Optional.of(opponent));
        return start(project, project.disk(new Launch(players, Optional.of(1L), false)));
    }

    static Player barrageBetweenComputers() throws BuildException, DiskException {
        Project project = shippedProject("barrage");
        return start(project, project.disk(new Launch(Seating.of("random", "random"), Optional.of(1L), false)));
    }

    static Player skirmish() throws BuildException, DiskException {
        return skirmish("");
    }

    /** The template with more settings, against the steady opponent. */
    static Player skirmish(String settings) throws BuildException, DiskException {
        return custom(
                Resources.text("templates/stratego/skirmish.game") + settings,
                Resources.text("templates/stratego/skirmish.setups"),
                STEADY);
    }

    /** A Scout, a Bomb and a Flag a side, in that order from their owner's left, against the steady opponent. */
    static Player duel(String board) throws BuildException, DiskException {
        return custom(DUEL + "board " + board, "setup \"Only\" row 2 B F", STEADY);
    }

    static Player duel() throws BuildException, DiskException {
        return duelAgainst(STEADY);
    }

    static Player duelAgainst(String functions) throws BuildException, DiskException {
        return custom(DUEL + "board 3 by 3", "setup \"Only\" row 2 B F", functions);
    }

    /** Forty units a side under the longest names: the Flag, and Scouts. */
    static Player horde() throws BuildException, DiskException {
        String game = DUEL.replace("setup rows 1", "setup rows 4 commander blue \"Württemberg's\"")
                .replace("scout count 1", "scout count 39 name \"Skirmisher\"")
                .replace("bomb count 1", "bomb count 0");
        return custom(
                game, "setup \"Only\"" + " row 2 2 2 2 2 2 2 2 2 2".repeat(3) + " row 2 2 2 2 2 2 2 2 2 F", STEADY);
    }

    private static Player custom(String game, String setups, String functions) throws BuildException, DiskException {
        String opponent = "opponent scripted import stratego.armies import stratego.moves import stratego.view\n";
        return exported(load(
                TEMPLATE,
                Map.of(
                        "skirmish.game", game + "\nopponent scripted",
                        "skirmish.setups", setups,
                        "scripted.orders", opponent + functions)));
    }

    private static Project shippedProject(String name) {
        return load(Checkout.scenario(name), Map.of());
    }

    private static Project load(Path folder, Map<String, String> changed) {
        Project project = LOADED.computeIfAbsent(new Files(folder, changed), files -> Project.load(folder, changed));
        assertThat(project.hasErrors()).as("%s", project.problems()).isFalse();
        return project;
    }

    private static Player exported(Project project) throws BuildException, DiskException {
        return start(project, project.disk());
    }

    private static Player start(Project project, byte[] disk) throws DiskException {
        return new Player((StrategoScenario) project.scenario().orElseThrow(), disk);
    }
}
