package org.sandtable.workbench.tests.pages;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Item;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;

/** Tables and trees wherever they show, in a view or in a pop-up, by the text of their lines. */
public final class Lists {
    private Lists() {}

    /** Waits for a line that starts so. */
    public static Item line(String start) {
        return Ui.find("the line " + start, () -> Stream.<Item>concat(
                        visible(Table.class).flatMap(table -> Arrays.stream(table.getItems())),
                        visible(Tree.class).flatMap(tree -> Arrays.stream(tree.getItems())))
                .filter(item -> item.getText().startsWith(start))
                .findFirst());
    }

    /** Picks a line of a pop-up with Enter. */
    public static void choose(String start) {
        var line = (TableItem) line(start);
        Ui.run(() -> line.getParent().setSelection(line));
        Hands.press(SWT.CR);
    }

    public static void click(String start) {
        var line = (TreeItem) line(start);
        Ui.run(() -> line.getParent().showItem(line));
        Hands.click(Ui.get(line::getParent), Ui.get(line::getBounds));
    }

    /** GTK scrolls by degrees, so the row is clicked only once all of it is in sight. */
    static void clickRow(Table table, int index) {
        Hands.click(table, Ui.find("the row to come into sight", () -> {
            TableItem row = table.getItem(index);
            table.showItem(row);
            Rectangle cell = row.getBounds(0);
            int top = table.toDisplay(cell.x, cell.y).y - table.getParent().toDisplay(table.getLocation()).y;
            return Optional.of(cell)
                    .filter(any -> top >= table.getHeaderHeight() && top + cell.height <= table.getSize().y);
        }));
    }

    /** On GTK a table's own coordinates begin below its headings. */
    static void clickHeading(Table table, int column) {
        Hands.click(table, Ui.get(() -> {
            Rectangle cell = table.getItem(table.getTopIndex()).getBounds(column);
            return new Rectangle(cell.x, cell.y - table.getHeaderHeight(), cell.width, table.getHeaderHeight());
        }));
    }

    static List<String> column(Table table, int index) {
        return Ui.get(
                () -> Stream.of(table.getItems()).map(row -> row.getText(index)).toList());
    }

    /** The cells of each row. */
    static List<List<String>> rows(Table table) {
        return Ui.get(() -> Stream.of(table.getItems())
                .map(row -> IntStream.range(0, table.getColumnCount())
                        .mapToObj(row::getText)
                        .toList())
                .toList());
    }

    /** Call on the UI thread. */
    public static <T extends Control> Stream<T> visible(Class<T> type) {
        return Arrays.stream(Ui.display().getShells())
                .flatMap(shell -> Ui.within(shell, type))
                .filter(Control::isVisible);
    }
}
