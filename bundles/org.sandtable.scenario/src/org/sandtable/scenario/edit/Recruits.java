package org.sandtable.scenario.edit;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.sandtable.model.Army;
import org.sandtable.model.Square;
import org.sandtable.model.Unit;
import org.sandtable.model.UnitIcon;
import org.sandtable.model.UnitType;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.scenario.forces.Deployment;
import org.sandtable.scenario.forces.UnitField;

/** Writes the line of a new unit, laid out like the line above it. */
final class Recruits {
    private static final String STRENGTH = "10";
    private static final String MOVE = "5";

    private final Deployment deployment;
    private final Army army;

    Recruits(Deployment deployment) throws EditRefused {
        this.deployment = deployment;
        army = deployment.army();
        if (WargameScenario.fielded(army).size() >= WargameScenario.MAX_UNITS) {
            throw new EditRefused("An army has at most " + WargameScenario.MAX_UNITS + " units");
        }
    }

    List<Replacement> add() {
        return add(squareNear(last(), UnitType.GI));
    }

    List<Replacement> add(Square square) {
        UnitType type = Stream.of(UnitType.GI, UnitType.BT)
                .filter(each -> deployment.bears(each, square))
                .findFirst()
                .orElse(UnitType.AI);
        var values = new EnumMap<>(Map.of(
                UnitField.NAME, freeName("Unit", army.getUnits().size() + 1),
                UnitField.TYPE, type.getLiteral(),
                UnitField.STRENGTH, STRENGTH,
                UnitField.MOVE, MOVE,
                UnitField.SQUARE, square.toString()));
        iconFor(type).ifPresent(icon -> values.put(UnitField.ICON, icon.getName()));
        return last().map(unit -> below(unit, values))
                .orElseGet(() -> List.of(new Layout(army).append(spell(values.keySet().stream(), values))));
    }

    List<Replacement> copy(Unit unit) {
        var values = new EnumMap<UnitField, String>(UnitField.class);
        for (UnitField field : UnitField.values()) {
            field.nodeIn(unit).ifPresent(node -> values.put(field, NodeModelUtils.getTokenText(node)));
        }
        values.put(UnitField.NAME, freeName(unit.getName().replaceFirst(" \\d{1,2}$", ""), 2));
        values.put(
                UnitField.SQUARE, squareNear(Optional.of(unit), unit.getType()).toString());
        return below(unit, values);
    }

    private Optional<Unit> last() {
        return army.getUnits().stream().reduce((earlier, later) -> later);
    }

    private Square squareNear(Optional<Unit> unit, UnitType type) {
        Square wish = unit.map(Unit::getSquare).orElse(deployment.scenario().base(army.getSide()));
        return deployment.freeSquare(type, wish).orElse(wish);
    }

    private String freeName(String stem, int from) {
        List<String> taken = army.getUnits().stream().map(Unit::getName).toList();
        return IntStream.iterate(from, number -> number + 1)
                .mapToObj(number -> stem + " " + number)
                .filter(name -> !taken.contains(name))
                .map(Layout::quote)
                .findFirst()
                .orElseThrow();
    }

    /** That of a unit of the same type, or else the side's first. */
    private Optional<UnitIcon> iconFor(UnitType type) {
        List<UnitIcon> icons = deployment.icons();
        Stream<UnitIcon> inUse = army.getUnits().stream()
                .filter(unit -> unit.getType() == type)
                .map(Unit::getIcon)
                .filter(Objects::nonNull)
                .filter(icons::contains);
        return Stream.concat(inUse, icons.stream()).findFirst();
    }

    private static List<Replacement> below(Unit example, Map<UnitField, String> values) {
        List<UnitField> itsOrder = Stream.of(UnitField.values())
                .filter(field -> field.isGiven(example))
                .sorted(Comparator.comparingInt(
                        field -> field.nodeIn(example).orElseThrow().getOffset()))
                .toList();
        String line =
                spell(Stream.concat(itsOrder.stream(), values.keySet().stream()).distinct(), values);
        String alike = spell(itsOrder.stream().takeWhile(values::containsKey), values);
        return new Columns(example).addBelow(NodeModelUtils.getNode(example), line, Columns.countWords(alike));
    }

    private static String spell(Stream<UnitField> fields, Map<UnitField, String> values) {
        return fields.filter(values::containsKey)
                .map(field -> ForcesEdits.phrase(field).spell(values.get(field)))
                .collect(Collectors.joining(" "));
    }
}
