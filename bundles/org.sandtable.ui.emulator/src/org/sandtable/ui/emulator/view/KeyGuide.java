package org.sandtable.ui.emulator.view;

import java.util.function.Consumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.sandtable.machine.Key;
import org.sandtable.ui.emulator.Console;
import org.sandtable.ui.emulator.Console.KeyUse;

/** The game's keys, each with what it does. They can be clicked. */
final class KeyGuide extends Composite {
    KeyGuide(Composite parent, Console console, Consumer<Key> press, Consumer<Key> release) {
        super(parent, SWT.NO_FOCUS);
        GridLayoutFactory.fillDefaults().margins(8, 6).applyTo(this);
        var wrapping = GridDataFactory.fillDefaults().grab(true, false).hint(1, SWT.DEFAULT);

        var uses = new Composite(this, SWT.NO_FOCUS);
        wrapping.applyTo(uses);
        RowLayoutFactory.fillDefaults().pack(false).spacing(4).applyTo(uses);
        for (KeyUse use : console.keys()) {
            var entry = new Composite(uses, SWT.NO_FOCUS);
            GridLayoutFactory.fillDefaults()
                    .numColumns(use.keys().size() + 1)
                    .spacing(2, 0)
                    .extendedMargins(0, 8, 0, 0)
                    .applyTo(entry);
            use.keys().forEach(key -> new KeyCap(entry, key, press, release));
            WidgetFactory.label(SWT.NONE)
                    .text(use.meaning())
                    .layoutData(GridDataFactory.swtDefaults().indent(4, 0).create())
                    .create(entry);
        }
        wrapping.applyTo(WidgetFactory.label(SWT.WRAP).text(console.hint()).create(this));
    }
}
