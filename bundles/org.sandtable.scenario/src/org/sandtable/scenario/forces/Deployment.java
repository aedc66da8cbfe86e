package org.sandtable.scenario.forces;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.sandtable.model.Army;
import org.sandtable.model.Square;
import org.sandtable.model.Unit;
import org.sandtable.model.UnitIcon;
import org.sandtable.model.UnitType;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.model.view.WargameSlots;
import org.sandtable.scenario.validation.Ground;

/** What a scenario offers an army: ground to stand on, icons and enemies. */
public record Deployment(WargameScenario scenario, Army army) {
    /** The icons in its side's slots, in order. */
    public List<UnitIcon> icons() {
        return scenario.artworks(UnitIcon.class)
                .filter(icon -> icon.getSlot() >= WargameSlots.firstUnit(army.getSide())
                        && icon.getSlot() <= WargameSlots.lastUnit(army.getSide()))
                .sorted(Comparator.comparingInt(UnitIcon::getSlot))
                .toList();
    }

    public List<Army> enemies() {
        return scenario.documents(Army.class)
                .filter(other -> other.getSide() != army.getSide())
                .toList();
    }

    public List<Unit> enemyUnits() {
        return enemies().stream()
                .flatMap(enemy -> WargameScenario.fielded(enemy).stream())
                .toList();
    }

    /** Ground that a fault in the map hides is given the benefit of the doubt. */
    public boolean bears(UnitType type, Square square) {
        return scenario.findTerrain(square)
                .map(terrain -> Ground.mayStandOn(type, terrain))
                .orElse(true);
    }

    /** The square nearest to a wish that bears a type and on which nobody starts, or else the wish itself. */
    public Square freeSquare(UnitType type, Square wish) {
        Set<Square> taken = scenario.documents(Army.class)
                .flatMap(each -> each.getUnits().stream())
                .map(Unit::getSquare)
                .collect(Collectors.toSet());
        return scenario.squares().stream()
                .filter(square -> !taken.contains(square) && bears(type, square))
                .min(byDistanceFrom(wish))
                .orElse(wish);
    }

    /** As the crow flies. */
    public static Comparator<Square> byDistanceFrom(Square centre) {
        return Comparator.comparingDouble(
                square -> Math.hypot(square.column() - centre.column(), square.row() - centre.row()));
    }
}
