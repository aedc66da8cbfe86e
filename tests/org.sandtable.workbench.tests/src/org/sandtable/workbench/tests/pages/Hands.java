package org.sandtable.workbench.tests.pages;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.awt.Robot;
import java.awt.event.InputEvent;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.eclipse.jface.util.Geometry;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/** Sends key and mouse events through the window system, so that they take the same way as a user's. */
public final class Hands {
    /** On GTK a click that SWT posts lacks its place, and a key goes to whichever window opened last. */
    private static final Robot ROBOT = assertDoesNotThrow(() -> new Robot());

    /** On a busy host a held key repeats faster than an editor can take it, and the UI thread would never rest. */
    private static final Listener KEEP_FROM_EDITORS = event -> {
        if (event.widget instanceof StyledText) {
            event.type = SWT.None;
        }
    };

    private static Point lastClicked;
    private static Instant doubleClickEnds;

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
        List<Integer> codes = Arrays.stream(keys)
                .boxed()
                .flatMap(key -> Keys.of(key).stream())
                .toList();
        codes.forEach(ROBOT::keyPress);
        for (int i = codes.size() - 1; i >= 0; i--) {
            ROBOT.keyRelease(codes.get(i));
        }
        awaitDelivery();
    }

    public static void hold(int key) {
        Ui.run(() -> Ui.display().addFilter(SWT.KeyDown, KEEP_FROM_EDITORS));
        Keys.of(key).forEach(ROBOT::keyPress);
        awaitDelivery();
    }

    public static void letGo(int key) {
        Keys.of(key).forEach(ROBOT::keyRelease);
        awaitDelivery();
        Ui.run(() -> Ui.display().removeFilter(SWT.KeyDown, KEEP_FROM_EDITORS));
    }

    public static void click(Control control) {
        click(control, Ui.get(() -> new Rectangle(0, 0, control.getSize().x, control.getSize().y)));
    }

    /** Clicks the middle of a part of a control, and not so soon after a click there as to make a double click. */
    public static void click(Control control, Rectangle part) {
        Supplier<Point> middle = () -> control.toDisplay(Geometry.centerPoint(part));
        Point place = Ui.get(middle::get);
        Ui.await(
                "a double click to be too late",
                () -> !place.equals(lastClicked) || Instant.now().isAfter(doubleClickEnds));
        drag(1, middle, List.of());
        lastClicked = place;
        doubleClickEnds = Instant.now().plusMillis(Ui.get(() -> Ui.display().getDoubleClickTime()));
    }

    /** Clicks the tool-bar button, within a control, whose tip or text starts so. */
    public static void clickTool(Control within, String label) {
        ToolItem tool = Ui.find("the tool " + label, () -> Ui.within(within, ToolBar.class)
                .filter(Control::isVisible)
                .flatMap(bar -> Arrays.stream(bar.getItems()))
                .filter(item -> item.isEnabled()
                        && (item.getText().startsWith(label)
                                || String.valueOf(item.getToolTipText())
                                        .replace("&", "")
                                        .startsWith(label)))
                .findFirst());
        click(Ui.get(tool::getParent), Ui.get(tool::getBounds));
    }

    public static void doubleClick(Point place) {
        moveTo(() -> place);
        for (int click = 0; click < 2; click++) {
            ROBOT.mousePress(InputEvent.BUTTON1_DOWN_MASK);
            ROBOT.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
        }
        awaitDelivery();
        Ui.run(() -> Ui.display().setCursorLocation(0, 0));
    }

    /** Presses a mouse button at the first place on the screen, and lets it go at the last. */
    public static void drag(int button, List<Point> way) {
        drag(button, () -> way.get(0), way.subList(1, way.size()));
    }

    private static void drag(int button, Supplier<Point> start, List<Point> onward) {
        moveTo(start);
        ROBOT.mousePress(InputEvent.getMaskForButton(button));
        if (!onward.isEmpty()) {
            awaitDelivery();
            onward.forEach(Hands::dragTo);
        }
        ROBOT.mouseRelease(InputEvent.getMaskForButton(button));
        awaitDelivery();
        // A resting pointer would bring up a tip.
        Ui.run(() -> Ui.display().setCursorLocation(0, 0));
    }

    /** GTK reports only the last of the moves within one frame, so each must have been reported before the next. */
    private static void dragTo(Point place) {
        var reported = new CountDownLatch(1);
        Listener listener = event -> reported.countDown();
        Ui.run(() -> Ui.display().addFilter(SWT.MouseMove, listener));
        moveTo(() -> place);
        // A move to where the pointer is already, or out of the window, may never be reported.
        assertDoesNotThrow(() -> reported.await(2, TimeUnit.SECONDS));
        Ui.run(() -> Ui.display().removeFilter(SWT.MouseMove, listener));
    }

    public static void moveTo(Supplier<Point> place) {
        Ui.await("the pointer to arrive", () -> {
            Ui.display().setCursorLocation(place.get());
            return place.get().equals(Ui.display().getCursorLocation());
        });
        awaitDelivery();
    }

    /** What the screen shows at a place, as 0xRRGGBB. */
    public static int colourAt(Point place) {
        return ROBOT.getPixelColor(place.x, place.y).getRGB() & 0xFFFFFF;
    }

    /** The UI thread goes to sleep only when its queue is empty. */
    public static void awaitDelivery() {
        var slept = new AtomicBoolean();
        Listener listener = event -> slept.set(true);
        Ui.run(() -> Ui.display().addListener(SWT.PreExternalEventDispatch, listener));
        Ui.await("the events to be delivered", slept::get);
        Ui.run(() -> Ui.display().removeListener(SWT.PreExternalEventDispatch, listener));
    }
}
