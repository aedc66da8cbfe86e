package org.sandtable.ui.lab;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.sandtable.lab.report.Cell;
import org.sandtable.lab.report.Sheet;

/** A sheet as a table, which a click on a heading sorts. Only the rows in sight are worked out. */
final class SheetTable {
    private static final int ROWS_MEASURED = 60;
    private static final int PADDING = 28;
    private static final int WIDEST = 420;

    private final Table table;
    private Sheet sheet = new Sheet("", List.of(), List.of());

    /** For each line of the table, the row of the sheet. */
    private int[] order = {};

    SheetTable(Composite parent) {
        table = new Table(parent, SWT.VIRTUAL | SWT.FULL_SELECTION);
        table.setHeaderVisible(true);
        table.addListener(SWT.SetData, event -> ((TableItem) event.item)
                .setText(sheet.rows().get(order[event.index]).stream()
                        .map(Cell::shown)
                        .toArray(String[]::new)));
    }

    Table control() {
        return table;
    }

    /** The listener is given the row's index in the sheet. */
    void on(int eventType, IntConsumer listener) {
        table.addListener(eventType, event -> {
            if (table.getSelectionIndex() >= 0) {
                listener.accept(order[table.getSelectionIndex()]);
            }
        });
    }

    void show(Sheet shown) {
        boolean sameColumns =
                shown.headings().equals(sheet.headings()) && !sheet.rows().isEmpty();
        sheet = shown;
        if (!sameColumns) {
            table.removeAll();
            createColumns();
        }
        widenColumns();
        fill();
    }

    private void createColumns() {
        table.setSortColumn(null);
        Arrays.stream(table.getColumns()).forEach(TableColumn::dispose);
        for (String heading : sheet.shortHeadings()) {
            var column = new TableColumn(table, sheet.isNumeric(table.getColumnCount()) ? SWT.RIGHT : SWT.LEFT);
            column.setText(heading);
            column.addListener(SWT.Selection, event -> sortBy(column));
        }
        // GTK stretches the last column, which would take its figures far from the others.
        new TableColumn(table, SWT.LEFT).setWidth(PADDING);
    }

    private void widenColumns() {
        List<List<Cell>> sample = sheet.rows().stream().limit(ROWS_MEASURED).toList();
        var gc = new GC(table);
        for (int i = 0; i < sheet.headings().size(); i++) {
            int width = gc.stringExtent(table.getColumn(i).getText()).x;
            for (List<Cell> row : sample) {
                width = Math.max(width, gc.stringExtent(row.get(i).shown()).x);
            }
            table.getColumn(i).setWidth(Math.max(table.getColumn(i).getWidth(), Math.min(WIDEST, width + PADDING)));
        }
        gc.dispose();
    }

    private void sortBy(TableColumn column) {
        table.setSortDirection(
                table.getSortColumn() == column && table.getSortDirection() == SWT.UP ? SWT.DOWN : SWT.UP);
        table.setSortColumn(column);
        table.deselectAll();
        fill();
    }

    private void fill() {
        order = IntStream.range(0, sheet.rows().size()).toArray();
        if (table.getSortColumn() != null) {
            int column = table.indexOf(table.getSortColumn());
            List<Cell> keys = sheet.rows().stream().map(row -> row.get(column)).toList();
            Comparator<Integer> upwards = Comparator.comparing(keys::get);
            order = Arrays.stream(order)
                    .boxed()
                    .sorted(table.getSortDirection() == SWT.UP ? upwards : upwards.reversed())
                    .mapToInt(Integer::intValue)
                    .toArray();
        }
        table.setItemCount(order.length);
        table.clearAll();
    }
}
