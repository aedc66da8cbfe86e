package org.sandtable.ui.editors.forces;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.StyledCellLabelProvider;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TableViewerColumn;
import org.eclipse.jface.viewers.ViewerCell;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.sandtable.model.Army;
import org.sandtable.model.Unit;
import org.sandtable.model.text.Problem;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.scenario.forces.UnitField;
import org.sandtable.ui.editors.board.Sprites;
import org.sandtable.ui.editors.graphical.Editing;
import org.sandtable.ui.editors.widgets.Pen;
import org.sandtable.ui.editors.widgets.Severities;

/** The order of battle: a row for each unit, which is its index in the army, and a column for each attribute. */
final class UnitTable {
    private static final int ICON_SIZE = 14;
    private static final int WIDEST_COLUMN = 240;
    private static final int PADDING = 6;

    private final Muster muster;
    private final TableViewer viewer;
    private final Table table;
    private final Sprites sprites;
    private final CellEntry entry;
    private final Map<TableColumn, UnitField> fields = new HashMap<>();
    private Army shown;

    UnitTable(Composite parent, Muster muster, Editing editing) {
        this.muster = muster;
        viewer = new TableViewer(parent, SWT.SINGLE | SWT.FULL_SELECTION | SWT.BORDER);
        viewer.setContentProvider(ArrayContentProvider.getInstance());
        table = viewer.getTable();
        table.setHeaderVisible(true);
        table.setLinesVisible(true);
        sprites = new Sprites(table);
        column("#", cell -> cell.setText(Integer.toString((Integer) cell.getElement() + 1)));
        for (UnitField field : UnitField.values()) {
            fields.put(column(field.heading(), cell -> label(cell, field)), field);
        }
        entry = new CellEntry(table, fields, muster, editing, sprites);
        table.addListener(SWT.Selection, event -> {
            if (event.item != null) {
                int row = (Integer) event.item.getData();
                editing.commit();
                muster.select(row);
            }
        });
        table.addListener(SWT.MouseMove, event -> table.setToolTipText(tipAt(new Point(event.x, event.y))));
        editing.handle(IWorkbenchCommandConstants.EDIT_DELETE, table, muster::delete);
    }

    private TableColumn column(String heading, Consumer<ViewerCell> label) {
        var column = new TableViewerColumn(viewer, SWT.LEFT);
        column.setLabelProvider(new StyledCellLabelProvider() {
            @Override
            public void update(ViewerCell cell) {
                label.accept(cell);
            }
        });
        column.getColumn().setText(heading);
        column.getColumn().addListener(SWT.Selection, event -> sortBy(column.getColumn()));
        return column.getColumn();
    }

    /** Puts a tool bar's actions in the context menu. */
    void offer(IContributionItem[] items) {
        var menu = new MenuManager();
        Stream.of(items).forEach(item -> menu.add(((ActionContributionItem) item).getAction()));
        table.setMenu(menu.createContextMenu(table));
    }

    void setFocus() {
        entry.setFocus();
    }

    void refresh() {
        if (shown != muster.army()) {
            shown = muster.army();
            sprites.useColoursOf(muster.deployment().scenario());
            fill();
            widenColumns();
        }
        showSelection();
    }

    private void sortBy(TableColumn column) {
        boolean again = table.getSortColumn() == column && table.getSortDirection() == SWT.UP;
        table.setSortColumn(column);
        table.setSortDirection(again ? SWT.DOWN : SWT.UP);
        fill();
        showSelection();
    }

    private void fill() {
        List<Unit> units = muster.units();
        UnitField field = fields.get(table.getSortColumn());
        Comparator<Integer> order =
                field == null ? Comparator.naturalOrder() : Comparator.comparing(units::get, field.order());
        int top = table.getTopIndex();
        viewer.setInput(IntStream.range(0, units.size())
                .boxed()
                .sorted(table.getSortDirection() == SWT.DOWN ? order.reversed() : order)
                .toList());
        table.setTopIndex(top);
    }

    private void showSelection() {
        var selection = new StructuredSelection(muster.selectedIndex());
        if (!selection.equals(viewer.getSelection())) {
            viewer.setSelection(selection, true);
        }
    }

    /** None gets narrower, so that the table keeps still. */
    private void widenColumns() {
        for (TableColumn column : table.getColumns()) {
            int width = column.getWidth();
            column.pack();
            column.setWidth(Math.max(width, Math.min(WIDEST_COLUMN, column.getWidth() + PADDING)));
        }
    }

    private void label(ViewerCell cell, UnitField field) {
        Unit unit = muster.units().get((Integer) cell.getElement());
        Optional<Problem> problem = muster.problems().of(unit, field).stream().findFirst();
        Optional<Image> picture = Marks.iconOf(unit)
                .filter(icon -> field == UnitField.ICON)
                .map(icon -> sprites.image(icon, ICON_SIZE, ICON_SIZE));
        cell.setText(field.inWords(unit));
        cell.setImage(problem.map(found -> Severities.image(found.severity()))
                .or(() -> picture)
                .orElse(null));
        cell.setForeground(field.isGiven(unit) && WargameScenario.isFielded(unit) ? null : Pen.GREY);
    }

    private String tipAt(Point place) {
        ViewerCell cell = viewer.getCell(place);
        UnitField field = cell == null ? null : fields.get(table.getColumn(cell.getColumnIndex()));
        if (field == null) {
            return null;
        }
        Unit unit = muster.units().get((Integer) cell.getElement());
        Stream<String> cutShort = Stream.of(cell.getText())
                .filter(text -> table.getColumn(cell.getColumnIndex()).getWidth() >= WIDEST_COLUMN);
        return LegacyActionTools.escapeMnemonics(Stream.concat(
                        cutShort, muster.problems().of(unit, field).stream().map(Problem::message))
                .collect(Collectors.joining("\n")));
    }
}
