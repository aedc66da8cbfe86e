package org.sandtable.ui.editors.widgets;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;

/**
 * A field that wraps and grows, so that any text is shown whole. It has a frame of its own, because the platform's has
 * no padding round a field of several lines.
 */
public final class WrappingText extends Composite {
    private static final int PADDING = 6;
    private static final int CORNER = 8;

    private final Text text;

    /** @param relayout called when typing has changed the height that it needs */
    public WrappingText(Composite parent, Runnable relayout) {
        super(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().margins(PADDING, PADDING).applyTo(this);
        text = new Text(this, SWT.WRAP);
        GridDataFactory.fillDefaults().grab(true, false).applyTo(text);
        text.addListener(SWT.Modify, event -> {
            Point size = text.getSize();
            if (text.isFocusControl() && text.computeSize(size.x, SWT.DEFAULT).y != size.y) {
                relayout.run();
            }
        });
        text.addListener(SWT.FocusIn, event -> redraw());
        text.addListener(SWT.FocusOut, event -> redraw());
        addListener(SWT.MouseDown, event -> text.setFocus());
        addListener(SWT.Paint, event -> paintFrame(event.gc));
    }

    public Text text() {
        return text;
    }

    private void paintFrame(GC gc) {
        Point size = getSize();
        gc.setBackground(text.getBackground());
        gc.fillRoundRectangle(0, 0, size.x, size.y, CORNER, CORNER);
        boolean focused = text.isFocusControl();
        gc.setForeground(focused ? getDisplay().getSystemColor(SWT.COLOR_LIST_SELECTION) : Pen.GREY);
        gc.setAlpha(focused ? 255 : 110);
        gc.drawRoundRectangle(0, 0, size.x - 1, size.y - 1, CORNER, CORNER);
    }
}
