package org.sandtable.scenario.validation;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
        var reached = new HashSet<Square>();
        units.stream()
                .limit(WargameScenario.MAX_UNITS)
                .filter(unit -> unit.getType() != UnitType.AC && terrain.containsKey(unit.getSquare()))
                .forEach(unit -> reached.addAll(reach(unit, engineers)));
        return reached;
    }

    private Set<Square> reach(Unit unit, boolean engineers) {
        var reached = new HashSet<>(Set.of(unit.getSquare()));
        var frontier = new ArrayDeque<>(reached);
        while (!frontier.isEmpty()) {
            for (Square next : frontier.remove().around()) {
                if (terrain.containsKey(next) && canEnter(unit, terrain.get(next), engineers) && reached.add(next)) {
                    frontier.add(next);
                }
            }
        }
        return reached;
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
