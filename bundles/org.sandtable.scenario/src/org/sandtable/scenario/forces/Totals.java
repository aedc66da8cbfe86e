package org.sandtable.scenario.forces;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.sandtable.model.Army;
import org.sandtable.model.Unit;
import org.sandtable.model.UnitType;
import org.sandtable.model.view.WargameScenario;

/**
 * An army added up, without the units that it leaves out.
 *
 * @param inReserve the part of the strength that enters after turn 1
 * @param types how many units there are of each
 */
public record Totals(int units, long strength, long inReserve, Map<UnitType, Long> types) {
    public static Totals of(Army army) {
        List<Unit> units = WargameScenario.fielded(army);
        return new Totals(
                units.size(),
                units.stream().mapToLong(Unit::getStrength).sum(),
                units.stream()
                        .filter(unit -> unit.getEntryTurn() > 1)
                        .mapToLong(Unit::getStrength)
                        .sum(),
                units.stream()
                        .collect(Collectors.groupingBy(
                                Unit::getType, () -> new EnumMap<>(UnitType.class), Collectors.counting())));
    }

    public String inWords() {
        String kinds = types.entrySet().stream()
                .map(type -> UnitWords.type(type.getKey()) + " " + type.getValue())
                .collect(Collectors.joining(", "));
        return "%s of %s units, strength %s".formatted(units, WargameScenario.MAX_UNITS, strength)
                + (inReserve == 0 ? "" : " (" + inReserve + " in reserve)")
                + (kinds.isEmpty() ? "" : ": " + kinds);
    }
}
