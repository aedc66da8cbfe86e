package org.sandtable.scenario.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.sandtable.model.Army;
import org.sandtable.model.ModelPackage.Literals;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.Unit;
import org.sandtable.model.view.Combatant;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.scenario.forces.Deployment;
import org.sandtable.scenario.forces.UnitField;

/** Edits to an army. They work whatever errors of meaning it has, so that those can be mended. */
public final class ForcesEdits {
    private static final Phrase SIDE = new Phrase("army", Literals.ARMY__SIDE);
    private static final Phrase NAME = new Phrase("", Literals.ARMY__NAME);
    private static final Phrase WAIT = new Phrase(UnitField.WAITS_UNTIL.keywords(), Literals.ARMY__WAITS_UNTIL);

    private ForcesEdits() {}

    public static Edit rename(Army army, String name) {
        return new Edit("Rename the army", NAME.set(army, TypedValues.name(name)));
    }

    public static Edit changeSide(Army army, Side side) {
        return new Edit("Change sides", side == army.getSide() ? List.of() : SIDE.set(army, side.getLiteral()));
    }

    /** @param typed a turn, or nothing for the side's usual one */
    public static Edit waitUntil(Army army, String typed) throws EditRefused {
        String label = "Change the army's wait";
        if (typed.isBlank()) {
            return new Edit(label, WAIT.remove(army));
        }
        String turn = TypedValues.number(Literals.ARMY__WAITS_UNTIL, typed);
        boolean same = turn.equals(Integer.toString(Combatant.waitsUntil(army)));
        return new Edit(label, same ? List.of() : WAIT.setAfter(army, Literals.ARMY__NAME, turn));
    }

    /**
     * Fills in a cell of the order of battle.
     *
     * @param typed as {@link UnitField#value} has it, or nothing for the default
     */
    public static Edit enter(Unit unit, UnitField field, String typed) throws EditRefused {
        String label = "Change '" + field.heading().toLowerCase(Locale.ROOT) + "'";
        if (typed.isBlank() && !field.isRequired()) {
            return new Edit(label, phrase(field).remove(unit));
        }
        String value =
                switch (field) {
                    case NAME -> TypedValues.name(typed);
                    case TYPE, ICON -> typed;
                    case SQUARE, HOLDS -> TypedValues.square(typed);
                    case STRENGTH, MOVE, RANGE, ENTRY_TURN, AGGRESSION, WAITS_UNTIL ->
                        TypedValues.number(field.feature(), typed);
                };
        boolean staysDefault = !field.isGiven(unit) && value.equals(field.value(unit));
        return new Edit(label, staysDefault ? List.of() : phrase(field).set(unit, value));
    }

    /** Starts a unit on a square. A friend that starts there on the same turn changes places with it. */
    public static Edit place(Deployment deployment, Unit unit, Square square) throws EditRefused {
        Predicate<Unit> inTheWay = other -> WargameScenario.isFielded(unit)
                && !square.equals(unit.getSquare())
                && square.equals(other.getSquare())
                && other.getEntryTurn() == unit.getEntryTurn();
        if (deployment.enemyUnits().stream().anyMatch(inTheWay)) {
            throw new EditRefused("An enemy starts at " + square + " on the same turn");
        }
        Phrase at = phrase(UnitField.SQUARE);
        var changes = new ArrayList<>(at.set(unit, square.toString()));
        WargameScenario.fielded(deployment.army()).stream()
                .filter(inTheWay.and(friend -> unit.getSquare() != null))
                .findFirst()
                .ifPresent(
                        friend -> changes.addAll(at.set(friend, unit.getSquare().toString())));
        return new Edit("Move the counter", changes);
    }

    public static Edit hold(Unit unit, Square square) {
        return new Edit("Hold a square", phrase(UnitField.HOLDS).set(unit, square.toString()));
    }

    public static Edit holdNothing(Unit unit) {
        return new Edit("Hold no square", phrase(UnitField.HOLDS).remove(unit));
    }

    /** Adds a unit at the end of the army, near the last one. */
    public static Edit add(Deployment deployment) throws EditRefused {
        return new Edit("Add a unit", new Recruits(deployment).add());
    }

    /** Adds a unit at the end of the army, of a type that can stand on this square. */
    public static Edit add(Deployment deployment, Square square) throws EditRefused {
        return new Edit("Add a unit", new Recruits(deployment).add(square));
    }

    /** Adds a copy straight after a unit, with the next name and on a free square near it. */
    public static Edit duplicate(Deployment deployment, Unit unit) throws EditRefused {
        return new Edit("Duplicate the unit", new Recruits(deployment).copy(unit));
    }

    public static Edit delete(Unit unit) {
        return new Edit("Delete the unit", List.of(new Layout(unit).remove(List.of(NodeModelUtils.getNode(unit)))));
    }

    /** Has two units change places in their army, which is the order in which they move. */
    public static Edit reorder(Unit one, Unit other) {
        return new Edit(
                "Reorder the units", new Layout(one).swap(NodeModelUtils.getNode(one), NodeModelUtils.getNode(other)));
    }

    /** Puts these units in the place of all that the army has. Its own line and the file's comments stay. */
    public static Edit replaceUnits(Army army, List<Unit> units) {
        List<String> lines = units.stream().map(ForcesEdits::spell).toList();
        return new Edit("Replace " + army.getName(), new Layout(army).set(army, Literals.ARMY__UNITS, lines));
    }

    static Phrase phrase(UnitField field) {
        return new Phrase(field.keywords(), field.feature());
    }

    private static String spell(Unit unit) {
        return Stream.of(UnitField.values())
                .filter(field -> field == UnitField.TYPE || unit.eIsSet(field.feature()))
                .map(field -> phrase(field).spell(spell(unit, field)))
                .collect(Collectors.joining(" "));
    }

    private static String spell(Unit unit, UnitField field) {
        if (field == UnitField.NAME) {
            return Layout.quote(unit.getName());
        }
        return field == UnitField.ICON ? unit.getIcon().getName() : String.valueOf(unit.eGet(field.feature()));
    }
}
