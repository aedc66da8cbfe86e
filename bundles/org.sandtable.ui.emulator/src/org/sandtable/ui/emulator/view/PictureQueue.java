package org.sandtable.ui.emulator.view;

import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Consumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Listener;
import org.sandtable.machine.Picture;

/**
 * Gives the screen one picture for each time that it paints. The emulation and the window system each keep their own 60
 * frames a second, so now and then two pictures come between one paint and the next.
 */
final class PictureQueue {
    /** Beyond this the screen cannot keep up, and a picture is better dropped than late. */
    private static final int LONGEST = 3;

    /** In milliseconds. A screen that is out of sight never paints. */
    private static final int PATIENCE = 50;

    private final Control screen;
    private final Consumer<Picture> show;
    private final Display display;
    private final Queue<Picture> waiting = new ArrayDeque<>();
    private final Runnable next = this::showNext;
    private final Listener painted = event -> painted();
    private boolean busy;
    private boolean awaitsPaint;
    private boolean closed;

    /** @param show makes the screen paint a picture */
    PictureQueue(Control screen, Consumer<Picture> show) {
        this.screen = screen;
        this.show = show;
        display = screen.getDisplay();
        screen.addListener(SWT.Paint, painted);
    }

    /** For any thread. */
    void add(Picture picture) {
        boolean wasBusy;
        synchronized (waiting) {
            if (waiting.size() == LONGEST) {
                waiting.remove();
            }
            waiting.add(picture);
            wasBusy = busy;
            busy = true;
        }
        if (!wasBusy) {
            display.asyncExec(next);
        }
    }

    void close() {
        closed = true;
        if (!screen.isDisposed()) {
            screen.removeListener(SWT.Paint, painted);
        }
    }

    private void painted() {
        if (awaitsPaint) {
            awaitsPaint = false;
            display.timerExec(-1, next);
            display.asyncExec(next);
        }
    }

    private void showNext() {
        Optional<Picture> picture;
        synchronized (waiting) {
            picture = Optional.ofNullable(waiting.poll());
            busy = picture.isPresent();
        }
        awaitsPaint = picture.isPresent() && !closed && !screen.isDisposed();
        if (awaitsPaint) {
            show.accept(picture.get());
            display.timerExec(PATIENCE, next);
        }
    }
}
