package org.sandtable.workbench.tests.pages;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;

/** Posts key and mouse events to the window system's queue, from where they take the same way as a user's. */
public final class Hands {
    private Hands() {}

    /** With no window manager, nobody else gives a window the keyboard. */
    static void activate(Shell shell) {
        Ui.await("the window to be active", () -> {
            if (Ui.display().getActiveShell() != shell) {
                shell.forceActive();
            }
            return Ui.display().getActiveShell() == shell;
        });
    }

    public static void type(String text) {
        text.chars().forEach(Hands::press);
    }

    /** @param keys characters or SWT key codes, which go down in order and come up in reverse */
    public static void press(int... keys) {
        Ui.run(() -> {
            for (int key : keys) {
                postKey(SWT.KeyDown, key);
            }
            for (int i = keys.length - 1; i >= 0; i--) {
                postKey(SWT.KeyUp, keys[i]);
            }
        });
        awaitDelivery();
    }

    public static void hold(int key) {
        Ui.run(() -> postKey(SWT.KeyDown, key));
        awaitDelivery();
    }

    public static void letGo(int key) {
        Ui.run(() -> postKey(SWT.KeyUp, key));
        awaitDelivery();
    }

    private static void postKey(int type, int key) {
        var event = new Event();
        event.type = type;
        event.keyCode = key;
        event.character = key <= Character.MAX_VALUE ? (char) key : '\0';
        assertTrue(Ui.display().post(event), "A key event could not be posted");
    }

    static void click(Control control) {
        click(control, Ui.get(() -> new Rectangle(0, 0, control.getSize().x, control.getSize().y)));
    }

    /** Clicks the middle of a part of a control. */
    static void click(Control control, Rectangle part) {
        Ui.await("the pointer to arrive", () -> {
            Point middle = control.toDisplay(part.x + part.width / 2, part.y + part.height / 2);
            Ui.display().setCursorLocation(middle);
            return middle.equals(Ui.display().getCursorLocation());
        });
        awaitDelivery();
        Ui.run(() -> {
            postButton(SWT.MouseDown);
            postButton(SWT.MouseUp);
        });
        awaitDelivery();
        // A resting pointer would bring up a tip, and posted keys go to whichever window opened last.
        Ui.run(() -> Ui.display().setCursorLocation(0, 0));
    }

    private static void postButton(int type) {
        var event = new Event();
        event.type = type;
        event.button = 1;
        assertTrue(Ui.display().post(event), "A mouse event could not be posted");
    }

    /** The UI thread goes to sleep only when its queue is empty. */
    private static void awaitDelivery() {
        var slept = new AtomicBoolean();
        Listener listener = event -> slept.set(true);
        Ui.run(() -> Ui.display().addListener(SWT.PreExternalEventDispatch, listener));
        Ui.await("the events to be delivered", slept::get);
        Ui.run(() -> Ui.display().removeListener(SWT.PreExternalEventDispatch, listener));
    }
}
