package org.sandtable.ui.emulator.view;

import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.sandtable.machine.Key;

/** A key on the screen, which is down for as long as the mouse button is. Unlike a button it never takes the focus. */
final class KeyCap extends Canvas {
    private static final Color FACE = new Color(0x3B, 0x42, 0x4D);
    private static final Color PRESSED = new Color(0x2F, 0x6F, 0xC0);
    private static final Color EDGE = new Color(0x7B, 0x85, 0x94);
    private static final Color LEGEND = new Color(0xFF, 0xFF, 0xFF);
    private static final int PADDING = 3;
    private static final int ROUNDING = 6;

    private final String legend;
    private boolean down;

    KeyCap(Composite parent, Key key, Consumer<Key> press, Consumer<Key> release) {
        super(parent, SWT.NO_FOCUS | SWT.DOUBLE_BUFFERED);
        legend = legendOf(key);
        setData(key);
        setCursor(getDisplay().getSystemCursor(SWT.CURSOR_HAND));
        getAccessible().addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = key.name()));
        addPaintListener(event -> paint(event.gc));
        addListener(SWT.MouseDown, event -> move(true, () -> press.accept(key)));
        addListener(SWT.MouseUp, event -> move(false, () -> release.accept(key)));
        addListener(SWT.MouseExit, event -> move(false, () -> release.accept(key)));
    }

    private static String legendOf(Key key) {
        return switch (key.name()) {
            case "LEFT" -> "←";
            case "UP" -> "↑";
            case "RIGHT" -> "→";
            case "DOWN" -> "↓";
            default -> key.name().replace('-', ' ');
        };
    }

    private void move(boolean goesDown, Runnable tell) {
        if (down != goesDown) {
            down = goesDown;
            tell.run();
            redraw();
        }
    }

    @Override
    public Point computeSize(int widthHint, int heightHint, boolean changed) {
        var gc = new GC(this);
        Point text = gc.textExtent(legend);
        gc.dispose();
        int height = text.y + 2 * PADDING;
        return new Point(legend.length() == 1 ? height : text.x + 4 * PADDING, height);
    }

    private void paint(GC gc) {
        Point size = getSize();
        gc.setAntialias(SWT.ON);
        gc.setBackground(down ? PRESSED : FACE);
        gc.fillRoundRectangle(0, 0, size.x, size.y, ROUNDING, ROUNDING);
        gc.setForeground(EDGE);
        gc.drawRoundRectangle(0, 0, size.x - 1, size.y - 1, ROUNDING, ROUNDING);
        gc.setForeground(LEGEND);
        Point text = gc.textExtent(legend);
        gc.drawText(legend, (size.x - text.x) / 2, (size.y - text.y) / 2, true);
    }
}
