package org.sandtable.ui.emulator.view;

import java.util.List;
import java.util.function.Consumer;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.PlatformUI;
import org.sandtable.machine.coco.Monitor;

/** The strip above the screen: what is running, the CoCo's choice of monitor, and any warnings. */
final class StatusBar extends Composite {
    private final Label status;
    private Label warnings;

    StatusBar(Composite parent) {
        super(parent, SWT.NO_FOCUS);
        GridLayoutFactory.fillDefaults().numColumns(4).margins(8, 4).applyTo(this);
        status = new Label(this, SWT.NONE);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, false)
                .hint(1, SWT.DEFAULT)
                .applyTo(status);
    }

    void offerMonitors(Monitor chosen, Consumer<Monitor> choose) {
        WidgetFactory.label(SWT.NONE).text("Monitor:").create(this);
        for (Monitor monitor : Monitor.values()) {
            var button = WidgetFactory.button(SWT.RADIO | SWT.NO_FOCUS)
                    .text(monitor == Monitor.RGB ? "RGB" : "Composite")
                    .create(this);
            button.setSelection(monitor == chosen);
            button.addListener(SWT.Selection, event -> {
                if (button.getSelection()) {
                    choose.accept(monitor);
                }
            });
        }
    }

    void setStatus(String text) {
        status.setText(LegacyActionTools.escapeMnemonics(text));
    }

    void setWarnings(List<String> texts) {
        if (texts.isEmpty()) {
            if (warnings != null) {
                warnings.getParent().dispose();
                warnings = null;
                getParent().layout(true, true);
            }
            return;
        }
        if (warnings == null) {
            var wide = GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT);
            var row = new Composite(this, SWT.NO_FOCUS);
            wide.copy().span(4, 1).applyTo(row);
            GridLayoutFactory.fillDefaults().numColumns(2).applyTo(row);
            WidgetFactory.label(SWT.NONE)
                    .image(PlatformUI.getWorkbench().getSharedImages().getImage(ISharedImages.IMG_OBJS_WARN_TSK))
                    .create(row);
            warnings = WidgetFactory.label(SWT.WRAP).layoutData(wide.create()).create(row);
        }
        warnings.setText(LegacyActionTools.escapeMnemonics(String.join("\n", texts)));
        warnings.requestLayout();
    }
}
