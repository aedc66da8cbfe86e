package org.sandtable.ui.editors.widgets;

import java.util.OptionalInt;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;

/** Equal tiles in rows, one of which is current. A click or the arrows choose it; a double click or Enter opens it. */
public abstract class Tiles extends Canvas {
    private int current;

    protected Tiles(Composite parent) {
        super(parent, SWT.DOUBLE_BUFFERED);
        addListener(SWT.Paint, event -> paint(event.gc));
        addListener(SWT.MouseDown, event -> {
            setFocus();
            indexAt(event.x, event.y).ifPresent(index -> choose(index, event));
        });
        addListener(SWT.MouseDoubleClick, event -> indexAt(event.x, event.y).ifPresent(index -> open()));
        addListener(SWT.MouseMove, event -> {
            OptionalInt index = indexAt(event.x, event.y);
            setToolTipText(index.isPresent() ? LegacyActionTools.escapeMnemonics(describe(index.getAsInt())) : null);
        });
        addListener(SWT.KeyDown, this::key);
        addListener(SWT.Traverse, event -> event.doit = event.character == SWT.TAB || event.character == SWT.ESC);
        addListener(SWT.FocusIn, event -> redraw());
        addListener(SWT.FocusOut, event -> redraw());
        getAccessible()
                .addAccessibleListener(AccessibleListener.getNameAdapter(
                        event -> event.result = current < count() ? describe(current) : ""));
    }

    public abstract int count();

    /** What a tile is, in words. */
    public abstract String describe(int index);

    /** How many tiles lie in a row of some width. */
    protected abstract int columns(int width);

    protected abstract Point smallestTile();

    protected abstract void paint(GC gc, int index, Rectangle box);

    public int current() {
        return current;
    }

    /** Tells no listener. */
    public void setCurrent(int index) {
        current = index;
        redraw();
    }

    public void onChoice(IntConsumer listener) {
        addListener(SWT.Selection, event -> listener.accept(current));
    }

    public void onOpen(Runnable listener) {
        addListener(SWT.DefaultSelection, event -> listener.run());
    }

    public Rectangle boundsOf(int index) {
        int columns = columns(getSize().x);
        int width = getSize().x / columns;
        int height = smallestTile().y;
        return new Rectangle(index % columns * width, index / columns * height, width, height);
    }

    protected OptionalInt indexAt(int x, int y) {
        return IntStream.range(0, count())
                .filter(index -> boundsOf(index).contains(x, y))
                .findFirst();
    }

    @Override
    public Point computeSize(int widthHint, int heightHint, boolean changed) {
        int width = widthHint == SWT.DEFAULT ? columns(0) * smallestTile().x : widthHint;
        int columns = columns(width);
        return new Point(width, (count() + columns - 1) / columns * smallestTile().y);
    }

    private void paint(GC gc) {
        Rectangle damaged = gc.getClipping();
        for (int index = 0; index < count(); index++) {
            if (boundsOf(index).intersects(damaged)) {
                paint(gc, index, boundsOf(index));
            }
        }
    }

    private void key(Event event) {
        int step =
                switch (event.keyCode) {
                    case SWT.ARROW_LEFT -> -1;
                    case SWT.ARROW_RIGHT -> 1;
                    case SWT.ARROW_UP -> -columns(getSize().x);
                    case SWT.ARROW_DOWN -> columns(getSize().x);
                    case SWT.HOME -> -current;
                    case SWT.END -> count() - 1 - current;
                    default -> 0;
                };
        if (event.character == SWT.CR) {
            open();
        } else if (step != 0 && current + step >= 0 && current + step < count()) {
            event.doit = false;
            choose(current + step, event);
        }
    }

    private void choose(int index, Event cause) {
        setCurrent(index);
        var event = new Event();
        event.button = cause.button;
        notifyListeners(SWT.Selection, event);
    }

    private void open() {
        notifyListeners(SWT.DefaultSelection, new Event());
    }
}
