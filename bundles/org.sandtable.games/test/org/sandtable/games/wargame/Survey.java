package org.sandtable.games.wargame;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.view.Combatant;
import org.sandtable.model.view.Costs;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.model.view.WargameSlots;
import org.sandtable.scenario.ScenarioFolder;

/** Questions about the ground and the armies of a battle as it opens. */
record Survey(WargameScenario scenario) {
    /** Loads a folder of the checkout, which must give neither an error nor a warning. */
    static Survey of(String folder) {
        var loaded = ScenarioFolder.load(Path.of(System.getProperty("sandtable.root"), folder));
        assertThat(loaded.problems()).isEmpty();
        return new Survey((WargameScenario) loaded.scenario().orElseThrow());
    }

    List<Combatant> starters(Side side) {
        return scenario.units(side).stream()
                .filter(unit -> unit.entryTurn() == 1)
                .toList();
    }

    List<Combatant> reserves(Side side) {
        return scenario.units(side).stream()
                .filter(unit -> unit.entryTurn() > 1)
                .toList();
    }

    List<Combatant> everyone() {
        return Side.VALUES.stream()
                .flatMap(side -> scenario.units(side).stream())
                .toList();
    }

    List<Square> squaresOf(IntPredicate slot) {
        return scenario.squares().stream()
                .filter(square -> slot.test(slotAt(square)))
                .toList();
    }

    int slotAt(Square square) {
        return scenario.terrainAt(square).getSlot();
    }

    boolean isBridge(Square square) {
        return WargameSlots.isBridge(slotAt(square));
    }

    boolean bearsTroops(Square square) {
        return scenario.terrainAt(square).getCost() < Costs.IMPASSABLE;
    }

    boolean isDryLand(Square square) {
        return bearsTroops(square) && !isBridge(square);
    }

    boolean bearsBoats(Square square) {
        return scenario.terrainAt(square).getCost() == Costs.WATER || isBridge(square);
    }

    /** Every square that steps in the eight directions lead to, over open squares alone. */
    Set<Square> reach(Square start, Predicate<Square> open) {
        var reached = new HashSet<>(Set.of(start));
        var frontier = new ArrayDeque<>(reached);
        while (!frontier.isEmpty()) {
            for (Square next : frontier.remove().around()) {
                if (scenario.contains(next) && open.test(next) && reached.add(next)) {
                    frontier.add(next);
                }
            }
        }
        return reached;
    }
}
