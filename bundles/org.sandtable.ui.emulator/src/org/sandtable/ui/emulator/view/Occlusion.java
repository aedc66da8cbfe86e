package org.sandtable.ui.emulator.view;

import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;

/** GTK paints all that lies behind a control whenever it paints the control, and a tab folder is slow to paint. */
final class Occlusion {
    private Occlusion() {}

    /** Keeps the control's parents from painting where it covers them, for as long as it lives. */
    static void declareOpaque(Control control) {
        Listener filter = event -> {
            if (isHiddenBy(control, event)) {
                event.type = SWT.None;
            }
        };
        Display display = control.getDisplay();
        display.addFilter(SWT.Paint, filter);
        control.addListener(SWT.Dispose, event -> display.removeFilter(SWT.Paint, filter));
    }

    private static boolean isHiddenBy(Control control, Event paint) {
        Rectangle covered = control.getBounds();
        for (Control child = control; child.getParent() != null && child.getVisible(); child = child.getParent()) {
            if (child.getParent() == paint.widget) {
                return covered.intersection(paint.getBounds()).equals(paint.getBounds());
            }
            Rectangle parent = child.getParent().getBounds();
            covered.x += parent.x;
            covered.y += parent.y;
            covered.intersect(parent);
        }
        return false;
    }
}
