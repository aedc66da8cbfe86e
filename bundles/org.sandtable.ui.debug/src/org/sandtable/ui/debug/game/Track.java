package org.sandtable.ui.debug.game;

import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.sandtable.debug.game.GameEvent;
import org.sandtable.ui.editors.widgets.Pen;

/** The whole game as a strip: a band in the colour of the side to move, the fights above it and the turns below. */
final class Track extends Canvas {
    private static final int MARGIN = 12;
    private static final int BAND_TOP = 18;
    private static final int BAND_HEIGHT = 14;
    private static final int FIGHT_SIZE = 4;
    private static final int FUTURE = 90;

    /** Points. Where the sides take turns faster than this, the band is plain. */
    private static final int NARROWEST_TURN = 5;

    private static final int LABEL_ROOM = 40;

    private final IntConsumer goTo;
    private final Font small = Paints.font(this, 8, SWT.NORMAL);
    private List<GameEvent> events = List.of();
    private int place = -1;
    private boolean dragging;

    /** @param goTo is told the place of each event that the mouse presses on, or is dragged to */
    Track(Composite parent, IntConsumer goTo) {
        super(parent, SWT.DOUBLE_BUFFERED);
        this.goTo = goTo;
        addListener(SWT.Paint, event -> paint(event.gc));
        addListener(SWT.MouseDown, event -> {
            setFocus();
            dragging = event.button == 1;
            if (dragging && !events.isEmpty()) {
                goTo.accept(placeAt(event.x));
            }
        });
        addListener(SWT.MouseMove, this::mouseMoved);
        addListener(SWT.MouseUp, event -> dragging = false);
        addListener(SWT.FocusIn, event -> redraw());
        addListener(SWT.FocusOut, event -> redraw());
        addListener(SWT.Traverse, event -> event.doit = event.character == SWT.TAB);
    }

    @Override
    public Point computeSize(int widthHint, int heightHint, boolean changed) {
        return new Point(Math.max(widthHint, 2 * MARGIN), BAND_TOP + BAND_HEIGHT + 22);
    }

    void show(List<GameEvent> all, int now) {
        events = all;
        place = now;
        redraw();
    }

    private void mouseMoved(Event event) {
        if (!events.isEmpty()) {
            int under = placeAt(event.x);
            GameEvent pointed = events.get(under);
            setToolTipText(dragging ? null : LegacyActionTools.escapeMnemonics(pointed.text()));
            if (dragging && under != place) {
                goTo.accept(under);
            }
        }
    }

    private int length() {
        return Math.max(1, getSize().x - 2 * MARGIN);
    }

    /** Where an event's stretch begins. */
    private int startOf(int index) {
        return MARGIN + (int) ((long) index * length() / events.size());
    }

    private int middleOf(int index) {
        return (startOf(index) + startOf(index + 1)) / 2;
    }

    private int placeAt(int x) {
        return (int) Math.max(0, Math.min(events.size() - 1, (long) (x - MARGIN) * events.size() / length()));
    }

    private void paint(GC gc) {
        gc.setBackground(getForeground());
        gc.setAlpha(30);
        gc.fillRectangle(MARGIN, BAND_TOP, length(), BAND_HEIGHT);
        if (!events.isEmpty()) {
            int turns = events.get(events.size() - 1).turn() - events.get(0).turn() + 1;
            paintBand(gc, length() / turns >= NARROWEST_TURN);
            gc.setAntialias(SWT.ON);
            paintMarks(gc, labelStep(turns));
            paintHandle(gc);
        }
    }

    /** A point at a time, so that a long game costs no more than a short one. */
    private void paintBand(GC gc, boolean bySide) {
        int now = place < 0 ? 0 : middleOf(place);
        for (int x = MARGIN; x < MARGIN + length(); x++) {
            gc.setBackground(bySide ? Paints.of(events.get(placeAt(x)).side()) : Paints.shade(0));
            gc.setAlpha(x <= now ? 255 : FUTURE);
            gc.fillRectangle(x, BAND_TOP, 1, BAND_HEIGHT);
        }
        gc.setAlpha(255);
    }

    /** Every turn, or every 2nd, 5th, 10th, 20th and so on. */
    private int labelStep(int turns) {
        return IntStream.iterate(1, power -> power * 10)
                .limit(Integer.toString(turns * LABEL_ROOM).length() + 1)
                .flatMap(power -> IntStream.of(power, 2 * power, 5 * power))
                .filter(step -> (long) step * length() / turns >= LABEL_ROOM)
                .findFirst()
                .orElseThrow();
    }

    private void paintMarks(GC gc, int labelStep) {
        gc.setFont(small);
        gc.setBackground(Paints.FIGHT);
        int bottom = BAND_TOP + BAND_HEIGHT;
        int freeForFight = 0;
        int freeForLabel = 0;
        for (int index = 0; index < events.size(); index++) {
            GameEvent event = events.get(index);
            if (event.kind() == GameEvent.Kind.FIGHT && middleOf(index) >= freeForFight) {
                int x = middleOf(index);
                int y = BAND_TOP - FIGHT_SIZE - 3;
                gc.fillPolygon(new int[] {x - FIGHT_SIZE, y, x, y - FIGHT_SIZE, x + FIGHT_SIZE, y, x, y + FIGHT_SIZE});
                freeForFight = x + 2;
            } else if (event.kind() == GameEvent.Kind.TURN
                    && event.turn() % labelStep == 0
                    && startOf(index) >= freeForLabel) {
                int x = startOf(index);
                String label = Integer.toString(event.turn());
                gc.drawLine(x, bottom, x, bottom + 5);
                gc.drawString(label, x - gc.stringExtent(label).x / 2, bottom + 5, true);
                freeForLabel = x + LABEL_ROOM / 2;
            }
        }
    }

    private void paintHandle(GC gc) {
        int x = place < 0 ? MARGIN : middleOf(place);
        var handle = new Rectangle(x - 4, BAND_TOP - 4, 8, BAND_HEIGHT + 7);
        gc.setBackground(isFocusControl() ? Paints.SELECTION : Pen.WHITE);
        gc.setForeground(Paints.INK);
        gc.fillRoundRectangle(handle.x, handle.y, handle.width, handle.height, 6, 6);
        gc.drawRoundRectangle(handle.x, handle.y, handle.width, handle.height, 6, 6);
    }
}
