package org.sandtable.ui.editors.forces;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.TableEditor;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.sandtable.model.Unit;
import org.sandtable.model.view.Bitmap;
import org.sandtable.scenario.edit.ForcesEdits;
import org.sandtable.scenario.forces.Choice;
import org.sandtable.scenario.forces.UnitField;
import org.sandtable.ui.editors.board.Sprites;
import org.sandtable.ui.editors.graphical.Editing;
import org.sandtable.ui.editors.widgets.Controls;

/**
 * Edits the table as a spreadsheet is edited. A cursor marks a cell of the selected row; typing opens a field on it.
 * So does a double click, Enter or F2, but where there are only a few choices those open a menu.
 */
final class CellEntry {
    private static final int ICON_SIZE = 28;
    private static final int NARROWEST_FIELD = 70;

    private final Table table;
    private final Map<TableColumn, UnitField> fields;
    private final Muster muster;
    private final Editing editing;
    private final Sprites sprites;
    private final TableEditor editor;
    private final Menu choices;
    private int column = 1;
    private Text text;

    CellEntry(Table table, Map<TableColumn, UnitField> fields, Muster muster, Editing editing, Sprites sprites) {
        this.table = table;
        this.fields = fields;
        this.muster = muster;
        this.editing = editing;
        this.sprites = sprites;
        editor = new TableEditor(table);
        editor.grabHorizontal = true;
        editor.horizontalAlignment = SWT.LEFT;
        editor.minimumWidth = NARROWEST_FIELD;
        choices = new Menu(table);
        table.addListener(SWT.MouseDown, this::point);
        table.addListener(SWT.DefaultSelection, event -> soon(this::open));
        choices.addListener(SWT.Hide, event -> soon(table::setFocus));
        table.addListener(SWT.KeyDown, this::key);
        table.addListener(SWT.PaintItem, this::paintCursor);
        editing.handle(IWorkbenchCommandConstants.FILE_RENAME, table, this::open);
    }

    void setFocus() {
        (text == null ? table : text).setFocus();
    }

    private void point(Event event) {
        TableItem row = table.getItem(new Point(event.x, event.y));
        for (int index = 1; row != null && index < table.getColumnCount(); index++) {
            if (row.getBounds(index).contains(event.x, event.y)) {
                moveTo(index);
            }
        }
    }

    private void moveTo(int index) {
        column = Math.max(1, Math.min(table.getColumnCount() - 1, index));
        table.showColumn(table.getColumn(column));
        table.redraw();
    }

    private void key(Event event) {
        if (event.keyCode == SWT.ARROW_LEFT || event.keyCode == SWT.ARROW_RIGHT) {
            event.doit = false;
            moveTo(column + (event.keyCode == SWT.ARROW_LEFT ? -1 : 1));
        } else if (Character.isLetterOrDigit(event.character) && (event.stateMask & SWT.MOD1) == 0) {
            event.doit = false;
            if (isReady()) {
                openField(muster.selected().orElseThrow());
                text.insert(Character.toString(event.character));
            }
        }
    }

    private void paintCursor(Event event) {
        if (event.index == column && table.isSelected(table.indexOf((TableItem) event.item))) {
            Rectangle cell = ((TableItem) event.item).getBounds(column);
            event.gc.drawRectangle(cell.x + 1, event.y + 1, cell.width - 4, event.height - 3);
        }
    }

    /** The window system moves the focus as it finishes with a click or a menu, so this waits until it has. */
    private void soon(Runnable step) {
        Controls.later(table, step);
    }

    private UnitField field() {
        return fields.get(table.getColumn(column));
    }

    private boolean isReady() {
        return text == null && table.getSelectionCount() > 0;
    }

    private void open() {
        if (!isReady()) {
            return;
        }
        Unit unit = muster.selected().orElseThrow();
        List<Choice> all = Choice.all(muster.deployment(), field());
        if (all.isEmpty()) {
            openField(unit);
            return;
        }
        Stream.of(choices.getItems()).forEach(MenuItem::dispose);
        all.forEach(choice -> offer(unit, choice));
        Rectangle cell = table.getSelection()[0].getBounds(column);
        choices.setLocation(table.toDisplay(cell.x, cell.y + cell.height));
        choices.setVisible(true);
    }

    private void offer(Unit unit, Choice choice) {
        UnitField field = field();
        var item = new MenuItem(choices, SWT.RADIO);
        item.setText(choice.words());
        item.setSelection(choice.value().equalsIgnoreCase(field.value(unit)));
        muster.deployment().icons().stream()
                .filter(icon -> field == UnitField.ICON && icon.getName().equals(choice.value()))
                .forEach(icon -> item.setImage(sprites.image(new Bitmap(icon), ICON_SIZE, ICON_SIZE)));
        item.addListener(SWT.Selection, event -> {
            if (item.getSelection()) {
                enter(field, choice.value());
            }
        });
    }

    private void openField(Unit unit) {
        UnitField field = field();
        text = new Text(table, SWT.NONE);
        text.setText(field.value(unit));
        text.selectAll();
        text.addListener(SWT.Modify, event -> editing.postpone(() -> close().ifPresent(typed -> enter(field, typed))));
        text.addListener(SWT.FocusOut, event -> finish());
        text.addListener(SWT.Traverse, this::traverse);
        editor.setEditor(text, table.getSelection()[0], column);
        text.setFocus();
    }

    private void traverse(Event event) {
        int way = event.detail;
        if (way == SWT.TRAVERSE_ESCAPE) {
            close();
        } else if (way != SWT.TRAVERSE_RETURN && event.keyCode != SWT.TAB) {
            return;
        }
        event.detail = SWT.TRAVERSE_NONE;
        event.doit = true;
        finish();
        if (event.keyCode == SWT.TAB) {
            moveTo(column + (way == SWT.TRAVERSE_TAB_PREVIOUS ? -1 : 1));
        }
    }

    private void finish() {
        editing.commit();
        close();
    }

    /** Returns what the field held, if one was open. */
    private Optional<String> close() {
        Text closing = text;
        if (closing == null) {
            return Optional.empty();
        }
        text = null;
        String typed = closing.getText();
        if (closing.isFocusControl()) {
            table.setFocus();
        }
        closing.dispose();
        return Optional.of(typed);
    }

    private void enter(UnitField field, String value) {
        muster.applyToSelected(unit -> ForcesEdits.enter(unit, field, Choice.meant(muster.deployment(), field, value)));
    }
}
