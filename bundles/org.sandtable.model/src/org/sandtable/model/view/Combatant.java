package org.sandtable.model.view;

import java.util.Optional;
import org.sandtable.model.Army;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.Unit;
import org.sandtable.model.UnitType;

/**
 * A unit of the wargame, with its defaults filled in from its type and its army.
 *
 * @param waitsUntil the first turn on which the computer moves it of its own accord
 */
public record Combatant(
        Side side,
        String name,
        UnitType type,
        int iconSlot,
        int strength,
        int move,
        int range,
        Square square,
        int entryTurn,
        int aggression,
        Optional<Square> holds,
        int waitsUntil) {
    private static final int RED_WAITS_UNTIL = 6;
    private static final int HELICOPTERS_WAIT_UNTIL = 3;

    static Combatant of(Army army, Unit unit) {
        return new Combatant(
                army.getSide(),
                unit.getName(),
                unit.getType(),
                unit.getIcon().getSlot(),
                unit.getStrength(),
                unit.getMove(),
                range(unit),
                unit.getSquare(),
                unit.getEntryTurn(),
                unit.getAggression(),
                Optional.ofNullable(unit.getHolds()),
                waitsUntil(army, unit));
    }

    /** A unit's own range, or else that of its type. */
    public static int range(Unit unit) {
        if (unit.isSetRange()) {
            return unit.getRange();
        }
        return switch (unit.getType()) {
            case GI, EN, AI, AC -> 1;
            case AR -> 2;
            case GN, BT -> 3;
        };
    }

    /** An army's own turn to wait for, or else that of its side. */
    public static int waitsUntil(Army army) {
        if (army.isSetWaitsUntil()) {
            return army.getWaitsUntil();
        }
        return army.getSide() == Side.RED ? RED_WAITS_UNTIL : 1;
    }

    public static int waitsUntil(Army army, Unit unit) {
        if (unit.getType() == UnitType.AC) {
            return 1;
        }
        if (unit.isSetWaitsUntil()) {
            return unit.getWaitsUntil();
        }
        int turn = waitsUntil(army);
        return unit.getType() == UnitType.AI ? Math.min(turn, HELICOPTERS_WAIT_UNTIL) : turn;
    }
}
