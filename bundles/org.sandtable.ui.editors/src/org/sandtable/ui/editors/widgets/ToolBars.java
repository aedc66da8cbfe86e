package org.sandtable.ui.editors.widgets;

import java.util.function.Consumer;
import org.eclipse.jface.action.IContributionManager;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Composite;

/** Tool bars side by side, which go on to a second row in a narrow page. On GTK one long bar would be cut off. */
public final class ToolBars extends Composite {
    private static final int GAP = 8;

    /** @param parent has a grid layout, of which this takes a whole row */
    public ToolBars(Composite parent) {
        super(parent, SWT.NONE);
        RowLayoutFactory.fillDefaults().spacing(GAP).center(true).applyTo(this);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(1, SWT.DEFAULT)
                .span(((GridLayout) parent.getLayout()).numColumns, 1)
                .applyTo(this);
    }

    public void add(Consumer<IContributionManager> filler) {
        var bar = new ToolBarManager(SWT.FLAT | SWT.RIGHT);
        filler.accept(bar);
        bar.createControl(this);
    }
}
