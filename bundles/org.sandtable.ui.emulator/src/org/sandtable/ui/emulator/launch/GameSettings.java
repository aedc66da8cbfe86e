package org.sandtable.ui.emulator.launch;

import static java.util.function.Predicate.not;

import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.sandtable.compiler.Seating;
import org.sandtable.games.BuildException;
import org.sandtable.games.Launch;
import org.sandtable.games.Project;
import org.sandtable.model.Side;
import org.sandtable.ui.editors.ScenarioProjects;

/**
 * The attributes of a Sandtable Game launch configuration. Users keep these files, so the names never change.
 *
 * @param scenario a project's name
 * @param blueOpponent plays Blue if the computer does; empty for the scenario's own choice
 * @param seed as it was typed; empty for a different game each time
 * @param stopAtComputersTurn in debug mode, each time that it begins
 */
public record GameSettings(
        String scenario,
        Players players,
        String blueOpponent,
        String redOpponent,
        String seed,
        boolean skipIntro,
        boolean stopAtComputersTurn) {
    public static final String TYPE = "org.sandtable.game";

    private static final String SCENARIO = "org.sandtable.scenario";
    private static final String PLAYERS = "org.sandtable.players";
    private static final String BLUE_OPPONENT = "org.sandtable.blueOpponent";
    private static final String RED_OPPONENT = "org.sandtable.redOpponent";
    private static final String SEED = "org.sandtable.seed";
    private static final String SKIP_INTRO = "org.sandtable.skipIntro";
    private static final String STOP_AT_COMPUTERS_TURN = "org.sandtable.stopAtComputersTurn";

    /** The game as its exported disk plays it. */
    static GameSettings plain(String scenario) {
        return new GameSettings(scenario, Players.ONE, "", "", "", false, false);
    }

    public static GameSettings of(ILaunchConfiguration configuration) throws CoreException {
        // A file that someone has edited may have a number for the seed, or a text for a switch.
        Map<String, Object> attributes = configuration.getAttributes();
        UnaryOperator<String> text = name -> Objects.toString(attributes.get(name), "");
        return new GameSettings(
                text.apply(SCENARIO),
                Arrays.stream(Players.values())
                        .filter(known -> known.name().equalsIgnoreCase(text.apply(PLAYERS)))
                        .findFirst()
                        .orElse(Players.ONE),
                text.apply(BLUE_OPPONENT),
                text.apply(RED_OPPONENT),
                text.apply(SEED),
                Boolean.parseBoolean(text.apply(SKIP_INTRO)),
                Boolean.parseBoolean(text.apply(STOP_AT_COMPUTERS_TURN)));
    }

    void writeTo(ILaunchConfigurationWorkingCopy configuration) {
        configuration.setAttribute(SCENARIO, scenario);
        configuration.setAttribute(PLAYERS, players.name());
        configuration.setAttribute(BLUE_OPPONENT, blueOpponent);
        configuration.setAttribute(RED_OPPONENT, redOpponent);
        configuration.setAttribute(SEED, seed);
        configuration.setAttribute(SKIP_INTRO, skipIntro);
        configuration.setAttribute(STOP_AT_COMPUTERS_TURN, stopAtComputersTurn);
        configuration.setMappedResources(
                ScenarioProjects.named(scenario).stream().toArray(IResource[]::new));
    }

    /** Why these settings cannot be launched, whatever the scenario's files hold. */
    Optional<String> fault() {
        if (ScenarioProjects.named(scenario).isEmpty()) {
            return Optional.of(
                    scenario.isEmpty() ? "Choose a scenario." : "There is no open scenario called '" + scenario + "'.");
        }
        return seed.matches("(-?[0-9]{1,18})?")
                ? Optional.empty()
                : Optional.of("The seed must be a whole number of at most 18 digits, or be left empty.");
    }

    /** Only if there is no {@link #fault}. */
    Launch launchOf(Project project) throws BuildException {
        var seating = new Seating(seat(Side.BLUE, blueOpponent, project), seat(Side.RED, redOpponent, project));
        return new Launch(
                seating, Optional.of(seed).filter(not(String::isEmpty)).map(Long::valueOf), skipIntro);
    }

    private Optional<String> seat(Side side, String opponent, Project project) throws BuildException {
        return players.leavesToComputer(side, project.edition().person())
                ? Optional.of(opponent.isEmpty() ? project.defaultOpponent() : opponent)
                : Optional.empty();
    }
}
