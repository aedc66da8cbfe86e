package org.sandtable.ui.debug.widgets;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** Holds a view's body, and hides it behind a few words while it has nothing to show. */
public final class Curtain extends Composite {
    private final StackLayout pages = new StackLayout();
    private final Label words;
    private final Composite body;

    public Curtain(Composite parent) {
        super(parent, SWT.NONE);
        setLayout(pages);
        var front = new Composite(this, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(16, 8).applyTo(front);
        words = new Label(front, SWT.WRAP | SWT.CENTER);
        GridDataFactory.fillDefaults()
                .align(SWT.FILL, SWT.CENTER)
                .grab(true, true)
                .applyTo(words);
        body = new Composite(this, SWT.NONE);
    }

    /** For the view to lay out and fill. */
    public Composite body() {
        return body;
    }

    public boolean isOpen() {
        return pages.topControl == body;
    }

    public void open() {
        turnTo(body);
    }

    public void close(String reason) {
        words.setText(reason);
        words.requestLayout();
        turnTo(words.getParent());
    }

    private void turnTo(Composite page) {
        if (pages.topControl != page) {
            pages.topControl = page;
            layout();
        }
    }
}
