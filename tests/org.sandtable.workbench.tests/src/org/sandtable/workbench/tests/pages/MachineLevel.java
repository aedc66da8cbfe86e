package org.sandtable.workbench.tests.pages;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.jface.util.Geometry;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.custom.CTabItem;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.sandtable.ui.debug.machine.MachineViews;

/** The views of the machine, in the Debug perspective. */
public final class MachineLevel {
    /** The pixels above a sheet of video memory that its title takes. */
    private static final int TITLE = 22;

    private MachineLevel() {}

    private static <T extends Control> T control(String view, Class<T> type, int index) {
        return Ui.find(
                "a " + type.getSimpleName() + " in " + view,
                () -> controls(view, type).skip(index).findFirst());
    }

    private static <T extends Control> Stream<T> controls(String view, Class<T> type) {
        return Stream.ofNullable(Ui.page().findView(view))
                .flatMap(part -> Lists.visible(CTabFolder.class)
                        .map(CTabFolder::getSelection)
                        .filter(tab -> tab != null && tab.getText().equals(part.getTitle())))
                .map(CTabItem::getControl)
                .flatMap(whole -> Ui.within(whole, type))
                .filter(Control::isVisible);
    }

    /** Waits for a label that matches a pattern. */
    public static void awaitLabel(String view, String pattern) {
        Ui.await(pattern + " in " + view, () -> controls(view, Label.class)
                .anyMatch(label -> label.getText().matches(pattern)));
    }

    /** Waits until the disassembly's arrow is at an address, and in view. */
    public static void awaitArrowAt(int address) {
        StyledText text = control(MachineViews.DISASSEMBLY, StyledText.class, 0);
        Pattern arrow = Pattern.compile("\u25B6 .%04X ".formatted(address));
        Ui.await("the arrow at " + arrow, () -> {
            Matcher found = arrow.matcher(text.getText());
            return found.find() && text.getClientArea().contains(text.getLocationAtOffset(found.start() + 1));
        });
    }

    public static String disassembly() {
        return Ui.get(control(MachineViews.DISASSEMBLY, StyledText.class, 0)::getText);
    }

    public static void goTo(String name) {
        Hands.click(control(MachineViews.DISASSEMBLY, Text.class, 0));
        Hands.type(name + SWT.CR);
    }

    /** Waits for a register, or a flag that is unfolded, whose value starts so. */
    public static TreeItem awaitRegister(String name, String value) {
        Tree tree = control(IDebugUIConstants.ID_REGISTER_VIEW, Tree.class, 0);
        return Ui.find(name + " to be " + value, () -> rowsUnder(tree.getItems())
                .filter(row -> row.getText(0).equals(name) && row.getText(1).startsWith(value))
                .findFirst());
    }

    /** To read a folded row's dummy child would make the viewer take it for the only one. */
    private static Stream<TreeItem> rowsUnder(TreeItem[] rows) {
        return Stream.of(rows)
                .flatMap(row ->
                        row.getExpanded() ? Stream.concat(Stream.of(row), rowsUnder(row.getItems())) : Stream.of(row));
    }

    /** Gives the Registers view the whole window, so that no row needs scrolling to, or takes it back. */
    public static void zoomRegisters() {
        Ui.run(() -> Ui.page().toggleZoom(Ui.page().findViewReference(IDebugUIConstants.ID_REGISTER_VIEW)));
        Hands.awaitDelivery();
    }

    public static void unfoldRegister(String name) {
        TreeItem row = awaitRegister(name, "");
        click(row, 0);
        Hands.press(SWT.SHIFT, SWT.ARROW_RIGHT);
    }

    public static void typeRegister(String name, String value) {
        click(awaitRegister(name, ""), 1);
        Ui.await("the cell's editor", () -> Ui.display().getFocusControl() instanceof Text);
        Hands.type(value + SWT.CR);
    }

    private static void click(TreeItem row, int column) {
        Hands.click(Ui.get(row::getParent), Ui.get(() -> row.getBounds(column)));
    }

    /** Waits until the Memory view's line for an address begins with these digits. */
    public static TableItem awaitMemory(int address, String digits) {
        return Ui.find("memory to read " + digits, () -> controls(IDebugUIConstants.ID_MEMORY_VIEW, Table.class)
                .flatMap(table -> Stream.of(table.getItems()))
                .filter(row -> row.getText(0).equals("%04X".formatted(address))
                        && row.getText(1).startsWith(digits))
                .findFirst());
    }

    public static void typeMemory(int address, String digits) {
        // The view fills and scrolls in the background, so a row may move from under the first click.
        for (int tries = 0; tries < 8 && !Ui.get(() -> Ui.display().getFocusControl() instanceof Text); tries++) {
            TableItem row = awaitMemory(address, "");
            Ui.run(() -> row.getParent().showItem(row));
            Hands.awaitDelivery();
            Hands.doubleClick(middleOf(row, 1));
        }
        Ui.await("the cell's editor", () -> Ui.display().getFocusControl() instanceof Text);
        Hands.type(digits + SWT.CR);
    }

    /** Rests the pointer on a pixel of a sheet of video memory, at its first size. */
    public static void pointAt(int sheet, int x, int y) {
        Canvas canvas = control(MachineViews.VIDEO, Canvas.class, sheet);
        Hands.awaitDelivery();
        Hands.moveTo(() -> canvas.toDisplay(2 * x + 2, TITLE + 2 * y));
        Hands.moveTo(() -> canvas.toDisplay(2 * x, TITLE + 2 * y));
    }

    /** One column of a view's table, once that has rows. */
    public static List<String> column(String view, int index) {
        return Lists.column(control(view, Table.class, 0), index);
    }

    public static void clickHeading(String view, int index) {
        Table table = control(view, Table.class, 0);
        Lists.clickHeading(table, index);
        Ui.await("the table to be sorted", () -> table.getSortColumn() == table.getColumn(index));
    }

    /** Presses Enter on the row whose name ends so. */
    public static void open(String view, String name) {
        Table table = control(view, Table.class, 0);
        TableItem row = Ui.find(name, () -> Stream.of(table.getItems())
                .filter(each -> each.getText().endsWith(name))
                .findFirst());
        Ui.run(() -> {
            table.setSelection(row);
            table.forceFocus();
        });
        Hands.awaitDelivery();
        Hands.press(SWT.CR);
    }

    private static Point middleOf(TableItem row, int column) {
        return Ui.get(() -> row.getParent().toDisplay(Geometry.centerPoint(row.getBounds(column))));
    }

    public static void groupByModule() {
        Hands.click(control(MachineViews.MEMORY_MAP, Button.class, 0));
        Ui.await("modules", () -> controls(MachineViews.MEMORY_MAP, Table.class)
                .flatMap(table -> Stream.of(table.getItems()))
                .anyMatch(row -> row.getText().equals("(texts)")));
    }

    public static void closeAll() {
        if (Ui.get(Ui.page()::isPageZoomed)) {
            zoomRegisters();
        }
        Ui.run(() -> Stream.of(
                        MachineViews.DISASSEMBLY,
                        MachineViews.VIDEO,
                        MachineViews.PROFILE,
                        MachineViews.MEMORY_MAP,
                        IDebugUIConstants.ID_MEMORY_VIEW,
                        IDebugUIConstants.ID_REGISTER_VIEW)
                .map(Ui.page()::findViewReference)
                .filter(Objects::nonNull)
                .forEach(Ui.page()::hideView));
    }
}
