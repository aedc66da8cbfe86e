package org.sandtable.scenario.validation;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.Terrain;
import org.sandtable.model.Unit;
import org.sandtable.model.UnitType;
import org.sandtable.model.view.Costs;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.model.view.WargameSlots;

/** Where the terrain lets units go, at best: with no enemy in the way, and all the time in the world. */
public final class Ground {
    private record Mover(UnitType type, int move) {}

    private final WargameScenario scenario;
    private final Map<Square, Terrain> terrain = new HashMap<>();

    Ground(WargameScenario scenario) {
        this.scenario = scenario;
        for (Square square : scenario.squares()) {
            scenario.findTerrain(square).ifPresent(found -> terrain.put(square, found));
        }
    }

    boolean isComplete() {
        return terrain.size() == scenario.squares().size();
    }

    public static boolean mayStandOn(UnitType type, Terrain ground) {
        return switch (type) {
            case AC, AI -> true;
            case BT -> ground.getCost() == Costs.WATER || WargameSlots.isBridge(ground.getSlot());
            case GI, EN, AR, GN -> ground.getCost() < Costs.IMPASSABLE;
        };
    }

    /** The squares that a side can reach with a unit that takes objectives, as all but aircraft do. */
    Set<Square> reach(Side side) {
        List<Unit> units = scenario.army(side).map(WargameScenario::fielded).orElse(List.of());
        boolean engineers = units.stream().anyMatch(unit -> unit.getType() == UnitType.EN && unit.getMove() > 0);
        // Units that move alike share one flood.
        var reached = new HashMap<Mover, Set<Square>>();
        units.stream()
                .limit(WargameScenario.MAX_UNITS)
                .filter(unit -> unit.getType() != UnitType.AC && terrain.containsKey(unit.getSquare()))
                .forEach(unit -> flood(
                        unit,
                        engineers,
                        reached.computeIfAbsent(new Mover(unit.getType(), unit.getMove()), any -> new HashSet<>())));
        return reached.values().stream().flatMap(Set::stream).collect(Collectors.toSet());
    }

    private void flood(Unit unit, boolean engineers, Set<Square> reached) {
        reached.add(unit.getSquare());
        var frontier = new ArrayDeque<>(List.of(unit.getSquare()));
        while (!frontier.isEmpty()) {
            for (Square next : frontier.remove().around()) {
                if (!reached.contains(next)
                        && terrain.containsKey(next)
                        && canEnter(unit, terrain.get(next), engineers)) {
                    reached.add(next);
                    frontier.add(next);
                }
            }
        }
    }

    private boolean canEnter(Unit unit, Terrain ground, boolean engineers) {
        if (unit.getType() == UnitType.AI || unit.getType() == UnitType.BT) {
            return unit.getMove() > 0 && mayStandOn(unit.getType(), ground);
        }
        boolean mendable = WargameSlots.isBlownBridge(ground.getSlot())
                || ground.getSlot() == WargameSlots.OBSTRUCTION && scenario.obstructionsClearable();
        return engineers && mendable || mayStandOn(unit.getType(), ground) && ground.getCost() <= unit.getMove();
    }
}
