package org.sandtable.exchange;

import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;
import org.sandtable.exchange.CsvForces.Column;
import org.sandtable.model.Side;
import org.sandtable.model.Unit;
import org.sandtable.model.view.WargameScenario;

/** Both armies as the spreadsheet that {@link CsvForces} reads. What a unit leaves to its type or army is empty. */
final class ForcesSheet {
    /** Without it, Excel reads the file in the system's code page. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /** Text is always quoted, so that no name can be split at another language's separator. */
    private static final CSVFormat FORMAT =
            CSVFormat.DEFAULT.builder().setQuoteMode(QuoteMode.NON_NUMERIC).get();

    private ForcesSheet() {}

    static String of(WargameScenario scenario) {
        List<Column> columns =
                Stream.of(Column.values()).filter(column -> column != Column.AT).toList();
        var sheet = new StringBuilder(BYTE_ORDER_MARK).append(row(columns.stream()));
        for (Side side : Side.VALUES) {
            for (Unit unit : scenario.army(side).orElseThrow().getUnits()) {
                sheet.append(row(columns.stream().map(column -> cell(column, side, unit))));
            }
        }
        return sheet.toString();
    }

    private static String row(Stream<?> cells) {
        return FORMAT.format(cells.toArray()) + FORMAT.getRecordSeparator();
    }

    /** Null for an empty one. */
    private static Object cell(Column column, Side side, Unit unit) {
        return switch (column) {
            case SIDE -> side;
            case NAME -> CsvText.toCell(unit.getName());
            case TYPE -> unit.getType();
            case ICON -> unit.getIcon().getName();
            case STRENGTH -> unit.getStrength();
            case MOVE -> unit.getMove();
            case RANGE -> unit.isSetRange() ? unit.getRange() : null;
            case AT -> unit.getSquare();
            case COLUMN -> unit.getSquare().column();
            case ROW -> unit.getSquare().row();
            case ENTERS -> unit.getEntryTurn();
            case AGGRESSION -> unit.getAggression();
            case HOLDS -> unit.getHolds();
            case WAITS -> unit.isSetWaitsUntil() ? unit.getWaitsUntil() : null;
        };
    }
}
