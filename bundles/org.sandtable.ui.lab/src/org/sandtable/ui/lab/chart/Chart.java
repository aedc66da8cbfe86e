package org.sandtable.ui.lab.chart;

import java.util.Objects;
import java.util.Optional;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;

/** What charts share: a title, faint lines and text that suit the theme, and a tip for the figures under the mouse. */
abstract class Chart extends Canvas {
    static final int GAP = 6;

    Chart(Composite parent) {
        super(parent, SWT.DOUBLE_BUFFERED);
        addListener(SWT.Paint, event -> {
            event.gc.setAntialias(SWT.ON);
            paint(event.gc, getClientArea());
        });
        addListener(SWT.MouseMove, event -> {
            String tip = tipAt(event.x, event.y)
                    .map(LegacyActionTools::escapeMnemonics)
                    .orElse(null);
            if (!Objects.equals(tip, getToolTipText())) {
                setToolTipText(tip);
            }
        });
    }

    abstract void paint(GC gc, Rectangle area);

    abstract Optional<String> tipAt(int x, int y);

    /** @param strength from 0 for the ground to 1 for black or white, whichever stands out on it */
    final Color tone(double strength) {
        RGB ground = getBackground().getRGB();
        return Ink.blend(ground, ground.getHSB()[2] < 0.5 ? new RGB(255, 255, 255) : new RGB(0, 0, 0), strength);
    }

    final void drawTitle(GC gc, String title) {
        gc.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
        gc.setForeground(tone(0.9));
        gc.drawString(title, 0, 0, true);
        gc.setFont(getFont());
    }

    /**
     * @param y the middle of the text
     * @param anchor how much of the text lies left of x, from 0 to 1
     */
    final void drawLabel(GC gc, String text, int x, int y, double anchor) {
        Point size = gc.stringExtent(text);
        gc.setForeground(tone(0.75));
        gc.drawString(text, x - (int) (anchor * size.x), y - size.y / 2, true);
    }

    final void drawRule(GC gc, int x1, int y1, int x2, int y2, boolean strong) {
        gc.setBackground(tone(strong ? 0.4 : 0.1));
        gc.fillRectangle(Math.min(x1, x2), Math.min(y1, y2), Math.abs(x2 - x1) + 1, Math.abs(y2 - y1) + 1);
    }
}
