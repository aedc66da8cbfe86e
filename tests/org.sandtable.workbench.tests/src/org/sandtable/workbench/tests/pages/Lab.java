package org.sandtable.workbench.tests.pages;

import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Table;

/** The Balance Lab view. Closing it leaves the workbench as it was. */
public final class Lab implements AutoCloseable {
    private static final String ID = "org.sandtable.ui.lab.view";

    private final Composite body;

    /** Waits for it to show. */
    public Lab() {
        body = Ui.find("the lab", () -> Lists.visible(Button.class)
                .filter(button -> button.getText().equals("Pin This Run"))
                .map(button -> button.getParent().getParent().getParent())
                .findFirst());
    }

    private <T extends Control> T find(String what, Class<T> type, Predicate<T> test) {
        return Ui.find(what, () -> Ui.within(body, type)
                .filter(Control::isVisible)
                .filter(test)
                .findFirst());
    }

    private <T extends Control> T field(String label, Class<T> type) {
        return find(label, type, control -> {
            List<Control> row = List.of(control.getParent().getChildren());
            return row.indexOf(control) > 0
                    && row.get(row.indexOf(control) - 1) instanceof Label before
                    && before.getText().equals(label);
        });
    }

    public Lab enter(String label, int number) {
        Spinner spinner = field(label, Spinner.class);
        Hands.click(spinner, new Rectangle(4, 4, 8, 8));
        Hands.press(SWT.CTRL, 'a');
        Hands.type(number + "\t");
        Ui.await(label + " to be " + number, () -> spinner.getSelection() == number);
        return this;
    }

    /** Steps to the item with the arrow keys. */
    public Lab choose(String label, String item) {
        Combo combo = field(label, Combo.class);
        Ui.await(label + " to offer " + item, () -> combo.indexOf(item) >= 0 && combo.setFocus());
        for (int left = Ui.get(() -> combo.indexOf(item) - combo.getSelectionIndex());
                left != 0;
                left -= Integer.signum(left)) {
            Hands.press(left > 0 ? SWT.ARROW_DOWN : SWT.ARROW_UP);
        }
        Ui.await(label + " to be " + item, () -> combo.getText().equals(item));
        return this;
    }

    public Lab press(String button) {
        Hands.click(find(
                button, Button.class, each -> each.isEnabled() && each.getText().equals(button)));
        return this;
    }

    /** Waits for a label in which a pattern is found, and gives its whole text. */
    public String awaitWords(String pattern) {
        Label label = find(pattern, Label.class, each -> Pattern.compile(pattern)
                .matcher(each.getText())
                .find());
        return Ui.get(label::getText);
    }

    public Lab showTab(String title) {
        CTabFolder tabs = find("the results", CTabFolder.class, any -> true);
        Hands.click(tabs, Ui.get(() -> Stream.of(tabs.getItems())
                .filter(tab -> tab.getText().equals(title))
                .findFirst()
                .orElseThrow()
                .getBounds()));
        Ui.await("the tab " + title, () -> tabs.getSelection().getText().equals(title));
        return this;
    }

    private Table table(String heading) {
        return find(
                "a table of " + heading,
                Table.class,
                each -> each.getItemCount() > 0 && each.getColumn(0).getText().equals(heading));
    }

    /** The rows of the table whose first column has a heading, with bars between their cells. */
    public List<String> rows(String heading) {
        return Lists.rows(table(heading)).stream()
                .map(cells -> String.join("|", cells.subList(0, cells.size() - 1)))
                .toList();
    }

    public Lab clickRow(String heading, int index) {
        Table table = table(heading);
        Hands.click(table, Ui.get(() -> table.getItem(index).getBounds(1)));
        Ui.await("the row to be selected", () -> table.getSelectionIndex() == index);
        return this;
    }

    @Override
    public void close() {
        Ui.run(() -> Ui.page().hideView(Ui.page().findViewReference(ID)));
    }
}
