package org.sandtable.ui.editors.widgets;

import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.PlatformUI;

/** What SWT makes a few lines of each time. */
public final class Controls {
    private Controls() {}

    /** Shows a control of a grid layout, or hides it and gives its room to the others. */
    public static void include(Control control, boolean included) {
        if (control.getVisible() != included) {
            control.setVisible(included);
            ((GridData) control.getLayoutData()).exclude = !included;
            control.requestLayout();
        }
    }

    /** Runs a step on the UI thread, unless the control has gone by then. For any thread. */
    public static void later(Control control, Runnable step) {
        if (PlatformUI.isWorkbenchRunning()) {
            PlatformUI.getWorkbench().getDisplay().asyncExec(() -> {
                if (!control.isDisposed()) {
                    step.run();
                }
            });
        }
    }
}
