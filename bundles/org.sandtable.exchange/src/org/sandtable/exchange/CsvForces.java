package org.sandtable.exchange;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.sandtable.model.Army;
import org.sandtable.model.ModelFactory;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.Unit;
import org.sandtable.model.UnitIcon;
import org.sandtable.model.UnitType;
import org.sandtable.model.text.SourceException;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.scenario.art.Slot;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.edit.ForcesEdits;
import org.sandtable.scenario.syntax.Wording;

/** A spreadsheet with a row for each unit. It replaces the units of each side that it has any for. */
final class CsvForces {
    static final String HEADER_HINT = "Forces need a row of headings: name, type, icon, strength, move, column and row";

    private static final int HEADINGS_THAT_MAKE_A_HEADER = 3;
    private static final Pattern TOTAL = Pattern.compile("(?i)\\b((sub)?total|sum(me?|a)?\\b|somme|gesamt|average)");
    private static final Pattern SQUARE = Pattern.compile("[\\[(]? ?(\\d{1,9})(?: ?[,;] ?| )(\\d{1,9}) ?[\\])]?");

    enum Column {
        SIDE("side"),
        NAME("name", "unit", "unitname"),
        TYPE("type", "unittype"),
        ICON("icon"),
        STRENGTH("strength"),
        MOVE("move", "movement"),
        RANGE("range"),
        AT("at", "square"),
        COLUMN("column", "col"),
        ROW("row"),
        ENTERS("enters", "entersturn", "entryturn"),
        AGGRESSION("aggression"),
        HOLDS("holds"),
        WAITS("waits", "waitsuntil", "waitsuntilturn");

        private final List<String> headings;

        Column(String... headings) {
            this.headings = List.of(headings);
        }

        static Optional<Column> headed(String cell) {
            String heading = cell.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\d]", "");
            return Stream.of(values())
                    .filter(column -> column.headings.contains(heading))
                    .findFirst();
        }

        @Override
        public String toString() {
            return headings.get(0);
        }
    }

    private final Draft draft;
    private final WargameScenario scenario;
    private final CsvRow header;
    private final Map<Column, Integer> places = new EnumMap<>(Column.class);

    CsvForces(CsvRow header, Draft draft) throws SourceException {
        this.draft = draft;
        this.scenario = draft.wargame();
        this.header = header;
        for (int i = 0; i < header.end(); i++) {
            String heading = header.cells().get(i);
            Optional<Column> column = Column.headed(heading);
            if (column.isPresent() && places.put(column.get(), i) != null) {
                throw header.refusal("Two columns give the " + column.get());
            }
            if (column.isEmpty() && !heading.isEmpty()) {
                draft.warn(
                        header.line(),
                        "The column " + Wording.quote(heading) + " is not one of a unit's, and was left out");
            }
        }
        if (places.containsKey(Column.AT) && (places.containsKey(Column.COLUMN) || places.containsKey(Column.ROW))) {
            throw header.refusal("Give the square under 'at', or under 'column' and 'row', but not both");
        }
    }

    static boolean isHeader(CsvRow row) {
        return row.cells().stream()
                        .map(Column::headed)
                        .flatMap(Optional::stream)
                        .distinct()
                        .count()
                >= HEADINGS_THAT_MAKE_A_HEADER;
    }

    void read(List<CsvRow> rows) throws SourceException {
        var armies = new EnumMap<Side, List<Unit>>(Side.class);
        for (CsvRow row : rows) {
            if (isTotals(row)) {
                draft.warn(row.line(), "This row was taken for totals, and left out");
                continue;
            }
            row.requireWidthOf(header);
            if (row.end() > header.end()) {
                throw row.refusal("Cell " + row.end() + " of this row has no heading above it");
            }
            Unit unit = unit(row);
            Side side = side(row, unit.getIcon());
            armies.computeIfAbsent(side, each -> new ArrayList<>()).add(unit);
            draft.noteUnit(side, row.line());
        }
        if (armies.isEmpty()) {
            throw header.refusal("There are no units below these headings");
        }
        armies.forEach(this::replace);
    }

    /** Nothing but figures and a label. A unit has words for its name and its type at least. */
    private static boolean isTotals(CsvRow row) {
        List<String> words = row.cells().stream()
                .filter(cell -> cell.codePoints().anyMatch(Character::isLetter) && !cell.startsWith("="))
                .toList();
        return words.isEmpty()
                || words.size() == 1 && TOTAL.matcher(words.get(0)).find();
    }

    /** An army that comes back as it went out keeps its text, down to the defaults that it spells out. */
    private void replace(Side side, List<Unit> units) {
        Army army = scenario.army(side).orElseThrow();
        Edit edit = ForcesEdits.replaceUnits(army, units);
        draft.add(
                EcoreUtil.equals(army.getUnits(), units) ? new Edit(edit.label(), List.of()) : edit,
                Wording.proper(side) + "'s army now has " + Wording.count(units.size(), "unit"));
    }

    private Unit unit(CsvRow row) throws SourceException {
        Unit unit = ModelFactory.eINSTANCE.createUnit();
        unit.setName(CsvText.fromCell(required(row, Column.NAME)));
        unit.setType(choice(row, Column.TYPE, UnitType.VALUES));
        unit.setIcon(icon(row));
        unit.setStrength(number(row, Column.STRENGTH));
        unit.setMove(number(row, Column.MOVE));
        unit.setSquare(
                places.containsKey(Column.AT)
                        ? square(row, Column.AT)
                        : new Square(number(row, Column.COLUMN), number(row, Column.ROW)));
        optionalNumber(row, Column.RANGE, unit::setRange);
        optionalNumber(row, Column.ENTERS, unit::setEntryTurn);
        optionalNumber(row, Column.AGGRESSION, unit::setAggression);
        optionalNumber(row, Column.WAITS, unit::setWaitsUntil);
        if (has(row, Column.HOLDS)) {
            unit.setHolds(square(row, Column.HOLDS));
        }
        return unit;
    }

    /** Each side has icon slots of its own, so the column is optional. */
    private Side side(CsvRow row, UnitIcon icon) throws SourceException {
        if (has(row, Column.SIDE)) {
            return choice(row, Column.SIDE, Side.VALUES);
        }
        return Slot.of(icon).side(scenario).orElseThrow();
    }

    private UnitIcon icon(CsvRow row) throws SourceException {
        String cell = required(row, Column.ICON);
        return CsvRow.number(cell)
                .flatMap(slot -> new Slot(Slot.Kind.UNIT, slot).icon(scenario))
                .map(UnitIcon.class::cast)
                .or(() -> Names.find(scenario, UnitIcon.class, cell))
                .orElseThrow(() -> row.refusal("There is no unit icon " + Wording.quote(cell)
                        + Names.didYouMean(scenario, UnitIcon.class, cell)));
    }

    private <T> T choice(CsvRow row, Column column, List<T> choices) throws SourceException {
        String cell = required(row, column);
        return choices.stream()
                .filter(choice -> choice.toString().equalsIgnoreCase(cell))
                .findFirst()
                .orElseThrow(() -> wrong(
                        row,
                        column,
                        Wording.list(choices.stream().map(Object::toString).toList(), "or")));
    }

    private Square square(CsvRow row, Column column) throws SourceException {
        Matcher square = SQUARE.matcher(required(row, column));
        if (!square.matches()) {
            throw wrong(row, column, "a square, such as [4, 9]");
        }
        return new Square(Integer.parseInt(square.group(1)), Integer.parseInt(square.group(2)));
    }

    private void optionalNumber(CsvRow row, Column column, IntConsumer attribute) throws SourceException {
        if (has(row, column)) {
            attribute.accept(number(row, column));
        }
    }

    private int number(CsvRow row, Column column) throws SourceException {
        return CsvRow.number(required(row, column))
                .filter(number -> number >= 0)
                .orElseThrow(() -> wrong(row, column, "a whole number, 0 or more"));
    }

    private String required(CsvRow row, Column column) throws SourceException {
        if (!places.containsKey(column)) {
            throw header.refusal("No column is headed '" + column + "'. " + HEADER_HINT);
        }
        if (!has(row, column)) {
            throw row.refusal("This unit has nothing under '" + column + "'");
        }
        return cell(row, column);
    }

    private boolean has(CsvRow row, Column column) {
        return places.containsKey(column) && !cell(row, column).isEmpty();
    }

    private String cell(CsvRow row, Column column) {
        return row.cells().get(places.get(column));
    }

    private SourceException wrong(CsvRow row, Column column, String expected) {
        return row.refusal("Under '" + column + "' belongs " + expected + ", not " + Wording.quote(cell(row, column)));
    }
}
