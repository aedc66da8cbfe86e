package org.sandtable.lab.survey;

import java.util.ArrayList;
import java.util.List;
import org.sandtable.model.Rank;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.view.Combatant;
import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.model.view.WargameScenario;

/** Who and what a scenario's games are about. Unlike the model that it is read from, any thread may use it. */
public record Cast(List<Troop> troops, List<Objective> objectives) {
    /**
     * A wargame's unit, or all of a side's pieces of one rank.
     *
     * @param number what events call it: a unit's place in its army, or a rank's ordinal
     * @param strength of each piece
     * @param reserve whether it arrives later, which an event then tells
     */
    public record Troop(Side side, int number, String name, int pieces, int strength, boolean reserve) {}

    /** @param holder at the start */
    public record Objective(Square square, String terrain, Side holder) {}

    public static Cast of(Scenario scenario) {
        return scenario instanceof StrategoScenario stratego ? ranksOf(stratego) : unitsOf((WargameScenario) scenario);
    }

    private static Cast ranksOf(StrategoScenario scenario) {
        var troops = new ArrayList<Troop>();
        for (Side side : Side.VALUES) {
            Rank.VALUES.stream()
                    .filter(rank -> scenario.count(rank) > 0)
                    .forEach(rank -> troops.add(
                            new Troop(side, rank.ordinal(), scenario.rankName(rank), scenario.count(rank), 1, false)));
        }
        return new Cast(List.copyOf(troops), List.of());
    }

    private static Cast unitsOf(WargameScenario scenario) {
        var troops = new ArrayList<Troop>();
        for (Side side : Side.VALUES) {
            int number = 0;
            for (Combatant unit : scenario.units(side)) {
                troops.add(new Troop(side, ++number, unit.name(), 1, unit.strength(), unit.entryTurn() > 1));
            }
        }
        List<Objective> objectives = scenario.objectives().stream()
                .map(square -> new Objective(
                        square,
                        scenario.terrainAt(square).getName(),
                        scenario.holder(square).orElseThrow()))
                .toList();
        return new Cast(List.copyOf(troops), objectives);
    }
}
