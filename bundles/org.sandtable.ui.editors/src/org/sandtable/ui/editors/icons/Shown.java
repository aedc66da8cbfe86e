package org.sandtable.ui.editors.icons;

import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Control;

/** Hides a control of a grid layout, and gives its room to the others. */
final class Shown {
    private Shown() {}

    static void set(Control control, boolean shown) {
        if (control.getVisible() != shown) {
            control.setVisible(shown);
            ((GridData) control.getLayoutData()).exclude = !shown;
            control.requestLayout();
        }
    }
}
