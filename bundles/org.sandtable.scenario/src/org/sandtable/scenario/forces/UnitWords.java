package org.sandtable.scenario.forces;

import java.util.List;
import org.sandtable.model.Unit;
import org.sandtable.model.UnitType;

/** What the codes of a forces file stand for. */
public final class UnitWords {
    /** By factor. */
    private static final List<String> AGGRESSION = List.of(
            "Stands fast",
            "Patrols east and west",
            "Drifts east",
            "Drifts west",
            "Seeks enemy or objective",
            "Drifts north",
            "Drifts south",
            "Hunts, or else roams");

    private UnitWords() {}

    public static String type(UnitType type) {
        return switch (type) {
            case GI -> "Infantry";
            case EN -> "Engineers";
            case AI -> "Helicopters";
            case AR -> "Armour";
            case GN -> "Guns";
            case AC -> "Aircraft";
            case BT -> "Boats";
        };
    }

    public static String summary(Unit unit) {
        return type(unit.getType()) + ", strength " + unit.getStrength()
                + (unit.getEntryTurn() > 1 ? ", enters on turn " + unit.getEntryTurn() : "");
    }

    public static int aggressionFactors() {
        return AGGRESSION.size();
    }

    /** The factor, and its meaning if it has one. */
    public static String aggression(int factor) {
        return factor < AGGRESSION.size() ? factor + " " + AGGRESSION.get(factor) : Integer.toString(factor);
    }
}
