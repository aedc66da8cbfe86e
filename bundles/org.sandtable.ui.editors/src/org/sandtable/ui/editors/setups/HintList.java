package org.sandtable.ui.editors.setups;

import java.util.List;
import java.util.function.Consumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.sandtable.ui.editors.widgets.Severities;

/** The remarks on a set-up. All of them point at their squares, until one is selected. */
final class HintList {
    private static final int LINES = 3;

    private final Table table;
    private final Consumer<List<Remark>> pointer;
    private List<Remark> remarks = List.of();

    HintList(Composite parent, Consumer<List<Remark>> pointer) {
        this.pointer = pointer;
        table = new Table(parent, SWT.BORDER | SWT.SINGLE | SWT.FULL_SELECTION);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(1, LINES * table.getItemHeight())
                .applyTo(table);
        table.addListener(
                SWT.Selection,
                event -> pointer.accept(event.item.getData() instanceof Remark remark ? List.of(remark) : remarks));
        table.addListener(SWT.FocusOut, event -> pointAtAll());
    }

    void show(List<Remark> shown) {
        remarks = shown;
        table.removeAll();
        for (Remark remark : shown) {
            var item = new TableItem(table, SWT.NONE);
            item.setText(remark.message());
            item.setImage(Severities.image(remark.severity()));
            item.setData(remark);
        }
        if (shown.isEmpty()) {
            new TableItem(table, SWT.NONE).setText("Ready for battle");
        }
        pointAtAll();
    }

    private void pointAtAll() {
        table.deselectAll();
        pointer.accept(remarks);
    }
}
