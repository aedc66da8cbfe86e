package org.sandtable.lab;

import java.util.Optional;
import org.sandtable.debug.change.SimulatedGame;
import org.sandtable.games.Match;
import org.sandtable.games.Project;
import org.sandtable.model.view.Scenario;

/**
 * One version of a scenario, as it was when it was read, and the games to play in it.
 *
 * @param label tells it from the others of its study
 * @param setups how many of Stratego's set-ups meet in a round robin; 0 leaves the armies to the opponents
 */
public record Variant(String label, Project project, Trial trial, int setups) {
    public Variant(String label, Project project, Trial trial) {
        this(label, project, trial, 0);
    }

    public Scenario scenario() {
        return project.scenario().orElseThrow();
    }

    /**
     * Every {@link #setups} games, each set-up has played once in each colour, so a run is fair wherever it stops.
     *
     * @param game counted from 1
     */
    public Optional<Match.Deal> dealOf(int game) {
        if (setups == 0) {
            return Optional.empty();
        }
        int blue = (game - 1) % setups;
        int distance = 1 + (game - 1) / setups % (setups - 1);
        return Optional.of(new Match.Deal(blue, (blue + distance) % setups));
    }

    /** One of its games, for the debugger. */
    public SimulatedGame replay(int game) {
        return new SimulatedGame(project, trial.players(), trial.seedOf(game), trial.twoPlayers(), dealOf(game));
    }
}
