package org.sandtable.workbench.tests.pages;

import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.PlatformUI;

/** The forces editor. Rows count from 0, as the table shows them. */
public final class Forces extends DesignPage {
    private final Table table;

    public Forces(ScenarioProject scenario, String fileName) {
        super(scenario, fileName);
        table = all(Table.class).get(0);
    }

    public Board map() {
        return board(0);
    }

    private int indexOf(String heading) {
        return Ui.get(() ->
                Stream.of(table.getColumns()).map(TableColumn::getText).toList().indexOf(heading));
    }

    public List<String> column(String heading) {
        return Lists.column(table, indexOf(heading));
    }

    public boolean marksError(int row, String heading) {
        Image error =
                Ui.get(() -> PlatformUI.getWorkbench().getSharedImages().getImage(ISharedImages.IMG_OBJS_ERROR_TSK));
        return Ui.get(() -> table.getItem(row).getImage(indexOf(heading)) == error);
    }

    public void sortBy(String heading) {
        Ui.run(() -> table.showColumn(table.getColumn(indexOf(heading))));
        Lists.clickHeading(table, indexOf(heading));
    }

    public void click(int row, String heading) {
        Ui.run(() -> {
            table.showItem(table.getItem(row));
            table.showColumn(table.getColumn(indexOf(heading)));
        });
        Hands.awaitDelivery();
        Hands.click(table, Ui.get(() -> table.getItem(row).getBounds(indexOf(heading))));
        Ui.await("the row to be selected", () -> table.getSelectionIndex() == row);
    }

    /** Opens a cell's field and types in it, without leaving it. */
    public void startTyping(int row, String heading, String typed) {
        click(row, heading);
        Hands.press(SWT.CR);
        Ui.await("the field", () -> Ui.display().getFocusControl() instanceof Text);
        Hands.press(SWT.BS);
        Hands.type(typed);
    }

    public void enter(int row, String heading, String typed) {
        startTyping(row, heading, typed);
        Hands.press(SWT.CR);
    }

    public void choose(int row, String heading, String choice) {
        pick(choice, () -> {
            click(row, heading);
            Hands.press(SWT.CR);
        });
    }

    public void chooseOnMap(int column, int row, String choice) {
        pick(choice, () -> map().rightClick(column, row));
    }

    /** Walks down a pop-up menu to the item whose text starts so. */
    private static void pick(String choice, Runnable popUp) {
        var menu = new AtomicReference<Menu>();
        var armed = new AtomicReference<>("");
        Listener watcher = event -> {
            if (event.widget instanceof Menu shown) {
                menu.set(shown);
            } else if (event.widget instanceof MenuItem item) {
                armed.set(item.getText());
            }
        };
        Ui.run(() ->
                IntStream.of(SWT.Show, SWT.Arm).forEach(type -> Ui.display().addFilter(type, watcher)));
        try {
            popUp.run();
            Ui.await("the menu", () -> menu.get() != null && menu.get().isVisible());
            while (!armed.get().startsWith(choice)) {
                String before = armed.get();
                Hands.press(SWT.ARROW_DOWN);
                Ui.await("the next item", () -> !armed.get().equals(before));
            }
            Hands.press(SWT.CR);
        } finally {
            Ui.run(() ->
                    IntStream.of(SWT.Show, SWT.Arm).forEach(type -> Ui.display().removeFilter(type, watcher)));
        }
    }

    /** Types over the army's name, which is field 0, or its wait. */
    public void enterForArmy(int field, String typed) {
        Text text = all(Text.class).get(field);
        Hands.click(text);
        Ui.run(text::selectAll);
        Hands.type(typed);
        Hands.press(SWT.CR);
    }

    public void changeToTheNextSide() {
        Ui.run(all(Combo.class).get(0)::setFocus);
        Hands.press(SWT.ARROW_DOWN);
    }

    public void awaitOutlook(String words) {
        StyledText panel = all(StyledText.class).get(0);
        Ui.await("the panel to say " + words, () -> panel.getText().contains(words));
    }

    public void awaitFooter(String words) {
        Ui.await("the footer to say " + words, () -> all(CLabel.class).stream()
                .anyMatch(label -> String.valueOf(label.getText()).contains(words)));
    }

    public void awaitText(String words) {
        Ui.await("the file to say " + words, () -> text().contains(words));
    }
}
