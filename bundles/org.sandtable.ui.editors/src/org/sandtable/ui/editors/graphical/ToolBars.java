package org.sandtable.ui.editors.graphical;

import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;

/** Tool bars side by side, which go on to a second row in a narrow page. On GTK one long bar would be cut off. */
public final class ToolBars extends Composite {
    private static final int GAP = 8;

    public ToolBars(Composite parent) {
        super(parent, SWT.NONE);
        RowLayoutFactory.fillDefaults().spacing(GAP).center(true).applyTo(this);
    }

    public ToolBarManager add() {
        var bar = new ToolBarManager(SWT.FLAT | SWT.RIGHT);
        bar.createControl(this);
        return bar;
    }
}
