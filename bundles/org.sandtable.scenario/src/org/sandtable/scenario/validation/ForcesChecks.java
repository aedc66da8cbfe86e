package org.sandtable.scenario.validation;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.xtext.validation.Check;
import org.sandtable.model.Army;
import org.sandtable.model.ModelPackage.Literals;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.Unit;
import org.sandtable.model.UnitIcon;
import org.sandtable.model.UnitType;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.model.view.WargameSlots;
import org.sandtable.scenario.Rule;
import org.sandtable.scenario.syntax.Wording;

/** The wargame's armies. */
public class ForcesChecks extends Checks {
    @Check
    void anArmyHasAUnit(Army army) {
        if (WargameScenario.fielded(army).isEmpty()) {
            error(at(army, Literals.ARMY__NAME), Rule.EMPTY_ARMY, "An army needs a unit with some strength");
        }
    }

    @Check
    void anArmyHasAtMostThirtyUnits(Army army) {
        List<Unit> units = WargameScenario.fielded(army);
        if (units.size() > WargameScenario.MAX_UNITS) {
            String message =
                    "An army has at most " + WargameScenario.MAX_UNITS + " units, and this has " + units.size();
            error(at(units.get(WargameScenario.MAX_UNITS), Literals.UNIT__NAME), Rule.TOO_MANY_UNITS, message);
        }
    }

    @Check
    void aUnitIsComplete(Unit unit) {
        var missing = new ArrayList<String>();
        if (unit.getIcon() == null) {
            missing.add("'icon'");
        }
        if (!unit.isSetStrength()) {
            missing.add("'strength'");
        }
        if (!unit.isSetMove()) {
            missing.add("'move'");
        }
        if (unit.getSquare() == null) {
            missing.add("'at'");
        }
        if (!missing.isEmpty()) {
            error(at(unit, Literals.UNIT__NAME), Rule.MISSING, "This unit needs " + Wording.list(missing, "and"));
        }
    }

    @Check
    void anIconIsFromItsOwnSide(Unit unit) {
        UnitIcon icon = unit.getIcon();
        if (icon == null || icon.eIsProxy() || wargame().isEmpty()) {
            return;
        }
        Side side = ((Army) unit.eContainer()).getSide();
        int first = WargameSlots.firstUnit(side);
        int last = WargameSlots.lastUnit(side);
        if (!WargameSlots.isUnitOf(side, icon.getSlot())) {
            String message = "%s is in slot %s, and %s's units use slots %s-%s"
                    .formatted(Wording.quote(icon.getName()), icon.getSlot(), Wording.proper(side), first, last);
            error(at(unit, Literals.UNIT__ICON), Rule.WRONG_SIDE_ICON, message);
        }
    }

    @Check
    void aUnitsSquaresAreOnTheMap(Unit unit) {
        if (wargame().isPresent()) {
            requireOnBoard(unit, Literals.UNIT__SQUARE);
            requireOnBoard(unit, Literals.UNIT__HOLDS);
        }
    }

    @Check
    void aUnitStartsOnGroundThatBearsIt(Unit unit) {
        objection(unit, unit.getSquare())
                .ifPresent(message -> error(at(unit, Literals.UNIT__SQUARE), Rule.FORBIDDEN_GROUND, message));
    }

    @Check
    void aUnitHoldsGroundThatBearsIt(Unit unit) {
        objection(unit, unit.getHolds())
                .ifPresent(message -> warning(at(unit, Literals.UNIT__HOLDS), Rule.FORBIDDEN_GROUND, message));
    }

    private Optional<String> objection(Unit unit, Square square) {
        String who = unit.getType() == UnitType.BT ? "A boat" : "A ground unit";
        return wargame()
                .filter(scenario -> square != null && WargameScenario.isFielded(unit))
                .flatMap(scenario -> scenario.findTerrain(square))
                .filter(terrain -> !Ground.mayStandOn(unit.getType(), terrain))
                .map(terrain -> who + " cannot be on " + Wording.quote(terrain.getName()) + " at " + square);
    }

    @Check
    void oneUnitStartsOnASquareInATurn(Army army) {
        List<Unit> placed = scenario()
                .documents(Army.class)
                .flatMap(each -> WargameScenario.fielded(each).stream())
                .filter(unit -> unit.getSquare() != null)
                .toList();
        for (Unit unit : repeats(placed, each -> List.of(each.getSquare(), each.getEntryTurn()))) {
            String message = "Another unit starts at " + unit.getSquare() + " on turn " + unit.getEntryTurn();
            error(at(unit, Literals.UNIT__SQUARE), Rule.SQUARE_TAKEN, message);
        }
    }

    @Check
    void aircraftDoNotWait(Unit unit) {
        if (unit.getType() == UnitType.AC && unit.isSetWaitsUntil()) {
            warning(at(unit, Literals.UNIT__WAITS_UNTIL), Rule.NO_EFFECT, "Aircraft never wait");
        }
    }
}
