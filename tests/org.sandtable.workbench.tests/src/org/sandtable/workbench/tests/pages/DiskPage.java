package org.sandtable.workbench.tests.pages;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;

/** The disk viewer that is showing a disk's files. */
public final class DiskPage {
    private final Table table = Ui.find("the disk viewer", () -> Ui.within(Workbench.shell(), Table.class)
            .filter(each -> each.isVisible()
                    && Stream.of(each.getColumns())
                            .anyMatch(column -> column.getText().equals("Sectors")))
            .findFirst());
    private final Composite page = Ui.get(table::getParent);

    public List<String> names() {
        return Ui.get(() -> Stream.of(table.getItems()).map(TableItem::getText).toList());
    }

    public String text() {
        return Ui.get(() -> Ui.within(page, Label.class)
                .filter(Control::isVisible)
                .map(Label::getText)
                .collect(Collectors.joining("\n")));
    }

    public boolean offers(String label) {
        return Ui.get(() -> button(label)).isPresent();
    }

    public void click(String label) {
        Hands.click(Ui.find("the button " + label, () -> button(label)));
    }

    private Optional<Button> button(String label) {
        return Ui.within(page, Button.class)
                .filter(each -> each.isVisible() && each.getText().equals(label))
                .findFirst();
    }
}
