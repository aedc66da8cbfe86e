package org.sandtable.scenario.forces;

import java.text.Collator;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.sandtable.model.Army;
import org.sandtable.model.ModelPackage.Literals;
import org.sandtable.model.Square;
import org.sandtable.model.Unit;
import org.sandtable.model.view.Combatant;

/** An attribute of a unit, and so a column of the order of battle. They are in the order that a new line has them. */
public enum UnitField {
    NAME("Name", "unit", Literals.UNIT__NAME),
    TYPE("Type", "", Literals.UNIT__TYPE),
    ICON("Icon", "icon", Literals.UNIT__ICON),
    STRENGTH("Strength", "strength", Literals.UNIT__STRENGTH),
    MOVE("Move", "move", Literals.UNIT__MOVE),
    RANGE("Range", "range", Literals.UNIT__RANGE),
    SQUARE("Starts at", "at", Literals.UNIT__SQUARE),
    ENTRY_TURN("Enters", "enters turn", Literals.UNIT__ENTRY_TURN),
    AGGRESSION("Aggression", "aggression", Literals.UNIT__AGGRESSION),
    HOLDS("Holds", "holds", Literals.UNIT__HOLDS),
    WAITS_UNTIL("Waits until", "waits until turn", Literals.UNIT__WAITS_UNTIL);

    private final String heading;
    private final String keywords;
    private final EStructuralFeature feature;

    UnitField(String heading, String keywords, EStructuralFeature feature) {
        this.heading = heading;
        this.keywords = keywords;
        this.feature = feature;
    }

    public String heading() {
        return heading;
    }

    /** The words that lead its value in. */
    public String keywords() {
        return keywords;
    }

    public EStructuralFeature feature() {
        return feature;
    }

    public boolean isRequired() {
        return List.of(NAME, TYPE, ICON, STRENGTH, MOVE, SQUARE).contains(this);
    }

    /** Whether the unit's own line gives it. */
    public boolean isGiven(Unit unit) {
        return nodeIn(unit).isPresent();
    }

    /** Where the value stands in the file. Of two, it is the later that counts. */
    public Optional<INode> nodeIn(Unit unit) {
        return NodeModelUtils.findNodesForFeature(unit, feature).stream().reduce((earlier, later) -> later);
    }

    /** The value that counts, as a person would type it; empty if there is none. */
    public String value(Unit unit) {
        return switch (this) {
            case ICON -> nodeIn(unit).map(NodeModelUtils::getTokenText).orElse("");
            case STRENGTH, MOVE, SQUARE, HOLDS ->
                isGiven(unit) ? unit.eGet(feature).toString() : "";
            case NAME, TYPE -> unit.eGet(feature).toString();
            case RANGE, ENTRY_TURN, AGGRESSION, WAITS_UNTIL -> Integer.toString(number(unit));
        };
    }

    /** The value that counts, as a person would read it. */
    public String inWords(Unit unit) {
        if (this == TYPE) {
            return UnitWords.type(unit.getType());
        }
        return this == AGGRESSION ? UnitWords.aggression(unit.getAggression()) : value(unit);
    }

    /** Numbers by size, squares row by row, and words by the alphabet. */
    public Comparator<Unit> order() {
        return switch (this) {
            case NAME, TYPE, ICON ->
                Comparator.comparing((Function<Unit, String>) this::inWords, Collator.getInstance());
            case SQUARE, HOLDS ->
                Comparator.comparing(unit -> (Square) unit.eGet(feature), Comparator.nullsLast(Square.ROW_BY_ROW));
            case STRENGTH, MOVE, RANGE, ENTRY_TURN, AGGRESSION, WAITS_UNTIL -> Comparator.comparingInt(this::number);
        };
    }

    private int number(Unit unit) {
        if (this == RANGE) {
            return Combatant.range(unit);
        }
        return this == WAITS_UNTIL
                ? Combatant.waitsUntil((Army) unit.eContainer(), unit)
                : (Integer) unit.eGet(feature);
    }
}
