package org.sandtable.lab;

import java.util.Arrays;
import org.sandtable.games.Match.Outcome;
import org.sandtable.lab.survey.Cast;
import org.sandtable.lab.survey.Survey;
import org.sandtable.model.Side;
import org.sandtable.model.Square;

/**
 * What came of a variant's games.
 *
 * @param survey blank unless {@link Experiment.Detail#SURVEY} was asked for
 */
public record Results(Variant variant, Tally tally, GameList games, Survey survey) {
    static Results none(Variant variant, Cast cast) {
        return new Results(variant, new Tally(), new GameList(variant.trial()), new Survey(cast));
    }

    void add(PlayedGame game) {
        tally.add(game);
        games.append(game);
        game.survey().ifPresent(survey::add);
    }

    Results snapshot() {
        return new Results(variant, tally.copy(), games.snapshot(), survey.copy());
    }

    /** A side's mean strength on the map as each turn ends, by turn. */
    public double[] strength(Side side) {
        return Arrays.stream(survey.strength(side, tally.longest()))
                .mapToDouble(total -> (double) total / tally.games())
                .toArray();
    }

    /** In an average game. */
    public double heat(Survey.Heat heat, Square square) {
        return (double) survey.heat(heat, square) / tally.games();
    }

    /** How many games ended so in each turn, by turn. */
    public int[] lengths(Outcome outcome) {
        int[] counts = new int[tally.longest() + 1];
        games.stream().filter(game -> game.outcome() == outcome).forEach(game -> counts[game.turns()]++);
        return counts;
    }
}
