package org.sandtable.workbench.tests.pages;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.ToolBar;

/** What menus and tool bars offer. An entry of a menu is the labels on the way to it. */
public final class Menus {
    /** Stands for the entries of a menu that has none. */
    public static final String EMPTY = "(empty)";

    private Menus() {}

    public static List<List<String>> ofWindow() {
        return Ui.get(() -> entriesOf(Workbench.shell().getMenuBar(), List.of()));
    }

    /** Whether a menu of the menu bar has dropped down. */
    static boolean isOneOpen() {
        return Ui.get(() -> Arrays.stream(Workbench.shell().getMenuBar().getItems())
                .anyMatch(title -> title.getMenu() != null && title.getMenu().isVisible()));
    }

    /** The context menus of all that shows in the window. */
    public static List<List<String>> ofControls() {
        return Ui.get(() -> Ui.within(Workbench.shell(), Control.class)
                .filter(control -> control.isVisible() && control.getMenu() != null)
                .map(Control::getMenu)
                .distinct()
                .flatMap(menu -> entriesOf(menu, List.of()).stream())
                .toList());
    }

    /** The tips of the tool-bar buttons that show in the window. */
    public static List<String> tools() {
        return Ui.get(() -> Ui.within(Workbench.shell(), ToolBar.class)
                .filter(Control::isVisible)
                .flatMap(bar -> Arrays.stream(bar.getItems()))
                .filter(tool -> tool.getToolTipText() != null)
                .map(tool -> plain(tool.getToolTipText()))
                .toList());
    }

    private static List<List<String>> entriesOf(Menu menu, List<String> way) {
        List<List<String>> entries = new ArrayList<>();
        menu.notifyListeners(SWT.Show, null);
        for (MenuItem item : menu.getItems()) {
            if ((item.getStyle() & SWT.SEPARATOR) == 0) {
                List<String> entry = further(way, plain(item.getText()));
                entries.add(entry);
                if (item.getMenu() != null && item.isEnabled()) {
                    entries.addAll(entriesOf(item.getMenu(), entry));
                }
            }
        }
        menu.notifyListeners(SWT.Hide, null);
        return entries.isEmpty() ? List.of(further(way, EMPTY)) : entries;
    }

    private static List<String> further(List<String> way, String label) {
        var longer = new ArrayList<>(way);
        longer.add(label);
        return longer;
    }

    /** Without the mnemonic, the key and the dots. */
    public static String plain(String label) {
        return label.replaceAll("&|\t.*|\\.\\.\\.| \\((Ctrl|Shift|Alt|F\\d).*\\)$", "");
    }
}
