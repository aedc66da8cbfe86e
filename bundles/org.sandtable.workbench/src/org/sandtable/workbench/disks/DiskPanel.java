package org.sandtable.workbench.disks;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.PlatformUI;
import org.sandtable.disk.Catalogue.Entry;
import org.sandtable.exchange.DiskListing;
import org.sandtable.exchange.DiskListing.Column;
import org.sandtable.scenario.syntax.Wording;
import org.sandtable.ui.editors.widgets.Controls;

/** What a disk is, what is wrong with it, and its files. */
final class DiskPanel {
    private static final int MOST_FAULTS = 5;
    private static final int COLUMN_PADDING = 16;
    private static final int LEAST_TEXT_WIDTH = 200;

    private final Composite page;
    private final Label title;
    private final Label summary;
    private final Composite offer;
    private final Composite trouble;
    private final Label faults;
    private final Table table;

    /** @param importer is told whether the scenario is then to be played */
    DiskPanel(Composite parent, Consumer<Boolean> importer) {
        page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.swtDefaults().margins(12, 12).spacing(8, 8).applyTo(page);
        title = text(page);
        title.setFont(JFaceResources.getHeaderFont());
        summary = text(page);

        trouble = row(2);
        WidgetFactory.label(SWT.NONE)
                .image(icon(ISharedImages.IMG_OBJS_ERROR_TSK))
                .layoutData(new GridData(SWT.BEGINNING, SWT.BEGINNING, false, false))
                .create(trouble);
        faults = text(trouble);

        offer = row(2);
        WidgetFactory.button(SWT.PUSH)
                .text("Import Scenario...")
                .onSelect(event -> importer.accept(false))
                .create(offer);
        WidgetFactory.button(SWT.PUSH)
                .text("Import and Play...")
                .onSelect(event -> importer.accept(true))
                .create(offer);

        table = WidgetFactory.table(SWT.BORDER | SWT.SINGLE | SWT.FULL_SELECTION)
                .headerVisible(true)
                .layoutData(new GridData(SWT.FILL, SWT.FILL, true, true))
                .create(page);
        for (Column column : Column.values()) {
            new TableColumn(table, column.isFigure() ? SWT.RIGHT : SWT.LEFT).setText(column.heading());
        }
    }

    private Composite row(int columns) {
        var row = new Composite(page, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(columns).applyTo(row);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(row);
        return row;
    }

    private static Label text(Composite parent) {
        var label = new Label(parent, SWT.WRAP);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(LEAST_TEXT_WIDTH, SWT.DEFAULT)
                .applyTo(label);
        return label;
    }

    void show(DiskListing disk) {
        List<String> found = disk.catalogue().faults();
        String source = disk.hasSource() ? " It carries the source of a Sandtable scenario." : "";
        showText(title, disk.title());
        showText(summary, "It is " + disk.format() + ".\nIt has " + disk.totals() + "." + source);
        showFaults(found);
        table.removeAll();
        disk.catalogue().files().forEach(this::addRow);
        for (TableColumn column : table.getColumns()) {
            column.pack();
            column.setWidth(column.getWidth() + COLUMN_PADDING);
        }
        Controls.include(summary, true);
        Controls.include(table, true);
        Controls.include(offer, disk.hasSource() && found.isEmpty());
        page.layout(true, true);
    }

    void showRefusal(String fileName, String reason) {
        showText(title, fileName + " cannot be listed");
        showFaults(List.of(reason));
        Stream.of(summary, offer, table).forEach(part -> Controls.include(part, false));
        page.layout(true, true);
    }

    private void addRow(Entry entry) {
        var row = new TableItem(table, SWT.NONE);
        row.setText(Stream.of(Column.values()).map(column -> column.cell(entry)).toArray(String[]::new));
        row.setImage(icon(entry.isDamaged() ? ISharedImages.IMG_OBJS_ERROR_TSK : ISharedImages.IMG_OBJ_FILE));
    }

    private void showFaults(List<String> found) {
        int rest = found.size() - MOST_FAULTS;
        String more = rest > 0 ? "\nAnd " + Wording.count(rest, "more fault") + "." : "";
        showText(faults, found.stream().limit(MOST_FAULTS).collect(Collectors.joining(".\n", "", "." + more)));
        Controls.include(trouble, !found.isEmpty());
    }

    /** A label would take an ampersand in a file's name for the mark of a mnemonic. */
    private static void showText(Label label, String text) {
        label.setText(LegacyActionTools.escapeMnemonics(text));
    }

    private static Image icon(String name) {
        return PlatformUI.getWorkbench().getSharedImages().getImage(name);
    }

    void setFocus() {
        if (!table.setFocus()) {
            page.setFocus();
        }
    }
}
