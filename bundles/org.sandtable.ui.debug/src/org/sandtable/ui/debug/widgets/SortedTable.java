package org.sandtable.ui.debug.widgets;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.ToLongFunction;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.ColumnLayoutData;
import org.eclipse.jface.viewers.ColumnViewerToolTipSupport;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TableViewerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;

/** A table that a click on a column's heading sorts, and a second click turns over. */
public final class SortedTable<T> {
    private static final int CELL_PADDING = 8;

    private final Class<T> rowType;
    private final TableViewer viewer;
    private final TableColumnLayout layout = new TableColumnLayout();
    private final Map<TableColumn, Comparator<T>> orders = new HashMap<>();
    private final Set<TableColumn> descending = new HashSet<>();
    private List<T> rows = List.of();
    private boolean turnedOver;

    public SortedTable(Composite parent, Class<T> rowType) {
        this.rowType = rowType;
        var holder = new Composite(parent, SWT.NONE);
        holder.setLayout(layout);
        viewer = new TableViewer(holder, SWT.SINGLE | SWT.FULL_SELECTION);
        viewer.setUseHashlookup(true);
        viewer.setContentProvider(ArrayContentProvider.getInstance());
        ColumnViewerToolTipSupport.enableFor(viewer);
        table().setHeaderVisible(true);
    }

    public Table table() {
        return viewer.getTable();
    }

    public Control control() {
        return table().getParent();
    }

    /** @param weight its share of the table's width */
    public TableColumn words(String heading, int weight, Function<T, String> text) {
        return column(heading, new ColumnWeightData(weight), text, Comparator.comparing(text));
    }

    /** The first click puts the largest first. */
    public TableColumn numbers(String heading, int weight, ToLongFunction<T> number, LongFunction<String> text) {
        TableColumn column = column(
                heading,
                new ColumnWeightData(weight),
                row -> text.apply(number.applyAsLong(row)),
                Comparator.comparingLong(number).reversed());
        column.setAlignment(SWT.RIGHT);
        return descending(column);
    }

    /** @param order that of the first click */
    public TableColumn column(String heading, ColumnLayoutData width, Function<T, String> text, Comparator<T> order) {
        return column(heading, width, text, order, row -> null);
    }

    public TableColumn column(
            String heading,
            ColumnLayoutData width,
            Function<T, String> text,
            Comparator<T> order,
            Function<T, Image> image) {
        var labelled = new TableViewerColumn(viewer, SWT.LEFT);
        labelled.setLabelProvider(new ColumnLabelProvider() {
            @Override
            public String getText(Object row) {
                return text.apply(rowType.cast(row));
            }

            @Override
            public Image getImage(Object row) {
                return image.apply(rowType.cast(row));
            }

            /** For a cell that is cut short. */
            @Override
            public String getToolTipText(Object row) {
                var gc = new GC(table());
                int needed = gc.stringExtent(getText(row)).x + CELL_PADDING;
                gc.dispose();
                return needed > labelled.getColumn().getWidth() ? getText(row) : null;
            }
        });
        TableColumn column = labelled.getColumn();
        column.setText(heading);
        column.addListener(SWT.Selection, event -> sortBy(column));
        // A quick second click comes as this.
        column.addListener(SWT.DefaultSelection, event -> sortBy(column));
        layout.setColumnData(column, width);
        orders.put(column, order);
        return column;
    }

    /** Notes that a column's order puts the largest first, for the arrow in its heading. */
    public TableColumn descending(TableColumn column) {
        descending.add(column);
        return column;
    }

    public void sortBy(TableColumn column) {
        turnedOver = table().getSortColumn() == column && !turnedOver;
        table().setSortColumn(column);
        table().setSortDirection(descending.contains(column) == turnedOver ? SWT.UP : SWT.DOWN);
        fill();
        table().setTopIndex(0);
    }

    public void show(List<T> next) {
        rows = next;
        fill();
    }

    private void fill() {
        Comparator<T> order = orders.get(table().getSortColumn());
        viewer.setInput(
                rows.stream().sorted(turnedOver ? order.reversed() : order).toList());
    }

    public Optional<T> selected() {
        return Optional.ofNullable(rowType.cast(viewer.getStructuredSelection().getFirstElement()));
    }

    /** Tells no listener. */
    public void select(Optional<T> row) {
        viewer.setSelection(new StructuredSelection(row.stream().toList()), true);
    }

    /** @param eventType {@link SWT#Selection}, or {@link SWT#DefaultSelection} for a double click or Enter */
    public void on(int eventType, Consumer<T> listener) {
        table().addListener(eventType, event -> Optional.ofNullable(event.item)
                .map(item -> rowType.cast(item.getData()))
                .ifPresent(listener));
    }
}
