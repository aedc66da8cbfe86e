package org.sandtable.scenario.forces;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
    public static Deployment of(WargameScenario scenario, Unit unit) {
        return new Deployment(scenario, (Army) unit.eContainer());
    }

    /** The icons in its side's slots, in order. */
    public List<UnitIcon> icons() {
        return scenario.artworks(UnitIcon.class)
                .filter(icon -> WargameSlots.isUnitOf(army.getSide(), icon.getSlot()))
                .sorted(Comparator.comparingInt(UnitIcon::getSlot))
                .toList();
    }

    public List<Unit> enemyUnits() {
        return scenario.documents(Army.class)
                .filter(other -> other.getSide() != army.getSide())
                .flatMap(enemy -> WargameScenario.fielded(enemy).stream())
                .toList();
    }

    /** One that enters no later than the unit, if there is any. */
    public Optional<Unit> nearestEnemy(Unit unit) {
        return Optional.ofNullable(unit.getSquare()).flatMap(square -> enemyUnits().stream()
                .filter(enemy -> enemy.getSquare() != null)
                .min(Comparator.comparing((Unit enemy) -> enemy.getEntryTurn() > unit.getEntryTurn())
                        .thenComparingDouble(enemy -> square.distanceTo(enemy.getSquare()))));
    }

    /** The unit on top in each square of the map that has any: the selected one, or else the first to enter. */
    public Collection<Unit> counters(Optional<Unit> selected) {
        Stream<Unit> fielded = scenario.documents(Army.class)
                .flatMap(each -> WargameScenario.fielded(each).stream())
                .sorted(Comparator.comparingInt(Unit::getEntryTurn));
        return Stream.concat(selected.stream(), fielded)
                .filter(unit -> unit.getSquare() != null && scenario.contains(unit.getSquare()))
                .collect(Collectors.toMap(Unit::getSquare, unit -> unit, (top, below) -> top))
                .values();
    }

    /** Ground that a fault in the map hides is given the benefit of the doubt. */
    public boolean bears(UnitType type, Square square) {
        return scenario.findTerrain(square)
                .map(terrain -> Ground.mayStandOn(type, terrain))
                .orElse(true);
    }

    /** The square nearest to a wish that bears a type and on which nobody starts. */
    public Optional<Square> freeSquare(UnitType type, Square wish) {
        Set<Square> taken = scenario.documents(Army.class)
                .flatMap(each -> each.getUnits().stream())
                .map(Unit::getSquare)
                .collect(Collectors.toSet());
        return scenario.squares().stream()
                .filter(square -> !taken.contains(square) && bears(type, square))
                .min(Comparator.comparingDouble(wish::distanceTo));
    }
}
