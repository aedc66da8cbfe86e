package org.sandtable.ui.debug.machine;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TableViewerColumn;
import org.eclipse.jface.viewers.Viewer;
import org.eclipse.jface.viewers.ViewerComparator;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;

/** A table that a click on a heading sorts, and a second click sorts the other way. */
final class SortedTable<T> {
    private final Class<T> type;
    private final TableViewer viewer;
    private final TableColumnLayout widths = new TableColumnLayout();

    /** @param opener is given the row that is double-clicked */
    SortedTable(Composite parent, Class<T> type, Consumer<T> opener) {
        this.type = type;
        var holder = new Composite(parent, SWT.NONE);
        holder.setLayout(widths);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(holder);
        viewer = new TableViewer(holder, SWT.SINGLE | SWT.FULL_SELECTION);
        viewer.setContentProvider(ArrayContentProvider.getInstance());
        viewer.setUseHashlookup(true);
        viewer.getTable().setHeaderVisible(true);
        viewer.addDoubleClickListener(event -> selected().ifPresent(opener));
    }

    /** @param weight its share of the table's width */
    void addWords(String heading, int weight, Function<T, String> text) {
        add(heading, weight, SWT.LEFT, text, Comparator.comparing(text), SWT.UP);
    }

    /** The first click puts the largest first. */
    TableColumn addNumbers(String heading, int weight, ToLongFunction<T> number, LongFunction<String> text) {
        return add(
                heading,
                weight,
                SWT.RIGHT,
                row -> text.apply(number.applyAsLong(row)),
                Comparator.comparingLong(number),
                SWT.DOWN);
    }

    private TableColumn add(
            String heading, int weight, int alignment, Function<T, String> text, Comparator<T> order, int first) {
        var column = new TableViewerColumn(viewer, alignment);
        column.setLabelProvider(ColumnLabelProvider.createTextProvider(row -> text.apply(type.cast(row))));
        TableColumn head = column.getColumn();
        head.setText(heading);
        widths.setColumnData(head, new ColumnWeightData(weight));
        head.addListener(SWT.Selection, event -> {
            Table table = viewer.getTable();
            boolean again = table.getSortColumn() == head;
            int direction = again ? SWT.UP + SWT.DOWN - table.getSortDirection() : first;
            table.setSortColumn(head);
            table.setSortDirection(direction);
            Comparator<T> directed = direction == SWT.UP ? order : order.reversed();
            viewer.setComparator(new ViewerComparator() {
                @Override
                public int compare(Viewer sorted, Object one, Object other) {
                    return directed.compare(type.cast(one), type.cast(other));
                }
            });
            table.setTopIndex(0);
        });
        return head;
    }

    void sortBy(TableColumn column) {
        column.notifyListeners(SWT.Selection, null);
    }

    void show(List<T> rows) {
        viewer.setInput(rows);
        viewer.getTable().setTopIndex(0);
    }

    void onSelection(Consumer<Optional<T>> listener) {
        viewer.addSelectionChangedListener(event -> listener.accept(selected()));
    }

    private Optional<T> selected() {
        return Optional.ofNullable(type.cast(viewer.getStructuredSelection().getFirstElement()));
    }

    void setFocus() {
        viewer.getTable().setFocus();
    }
}
