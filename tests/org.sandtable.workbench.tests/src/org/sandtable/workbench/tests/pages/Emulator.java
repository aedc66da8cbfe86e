package org.sandtable.workbench.tests.pages;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.sandtable.machine.Computer;
import org.sandtable.machine.Key;
import org.sandtable.machine.MatrixKeyboard;
import org.sandtable.machine.Picture;
import org.sandtable.ui.emulator.Emulation;
import org.sandtable.ui.emulator.view.EmulatorView;

/** The Emulator view, with one game in it. */
public final class Emulator {
    private static final int ALL_COLUMNS = 0xFFFF;

    private final Emulation emulation;
    private final Control screen;

    /** A game starts with the focus on its screen. */
    Emulator(Emulation emulation) {
        this.emulation = emulation;
        screen = Ui.find("the game to have the focus", () -> Optional.ofNullable(
                        Ui.display().getFocusControl())
                .filter(focused -> focused instanceof Canvas && Ui.page().getActivePart() instanceof EmulatorView));
    }

    static Optional<Emulation> shown() {
        return Ui.get(() -> Optional.ofNullable((EmulatorView) Ui.page().findView(EmulatorView.ID))
                .flatMap(EmulatorView::emulation));
    }

    public Emulation.State state() {
        return emulation.state();
    }

    public void awaitState(Emulation.State state) {
        Ui.await("the game to be " + state, () -> emulation.state() == state);
    }

    public boolean hasFocus() {
        return Ui.get(screen::isFocusControl);
    }

    /** Presses each key in turn, and waits until the game has seen it come up again. */
    public Emulator play(int... keys) {
        for (int key : keys) {
            reaches(() -> Hands.press(key));
            await("the game to take the key", computer -> computer.keyboard().isSettled());
        }
        return this;
    }

    /**
     * Whether a gesture moves any of the computer's keys. The computer stands still meanwhile, so however busy the host
     * is, it never takes a tap for a key held down.
     */
    public boolean reaches(Runnable gesture) {
        await("earlier keys to be taken", computer -> computer.keyboard().isSettled());
        var done = new CompletableFuture<Void>();
        emulation.submit(computer -> done.join());
        var moved = new CompletableFuture<Boolean>();
        try {
            gesture.run();
            emulation.submit(computer -> moved.complete(!computer.keyboard().isSettled()));
        } finally {
            done.complete(null);
        }
        return moved.join();
    }

    /** Waits until the program is looking at the keyboard, by tapping a key that means nothing to it. */
    public Emulator awaitListening() {
        emulation.press(new Key("SHIFT"));
        emulation.release(new Key("SHIFT"));
        await("the game to scan its keys", computer -> computer.keyboard().isSettled());
        return this;
    }

    public void awaitKeyDown(boolean down) {
        await("a key to be " + (down ? "down" : "up"), computer -> {
            var keyboard = (MatrixKeyboard) computer.keyboard();
            return keyboard.isSettled() && keyboard.peek(ALL_COLUMNS) != 0 == down;
        });
    }

    public void await(String what, Predicate<Computer> condition) {
        Ui.await(what, () -> {
            if (emulation.state() == Emulation.State.FAULTED) {
                throw new IllegalStateException(emulation.fault());
            }
            return ask(condition::test);
        });
    }

    public <T> T ask(Function<Computer, T> question) {
        return emulation
                .ask(() -> question.apply(emulation.session().computer()))
                .join();
    }

    public Picture picture() {
        return Ui.find("a picture", emulation::picture);
    }

    public void awaitPicture(String what, Predicate<Picture> condition) {
        await(what, computer -> condition.test(computer.picture()));
    }

    /** What the view has painted. */
    public ImageData photograph() {
        return Ui.get(() -> {
            var image = new Image(Ui.display(), screen.getSize().x, screen.getSize().y);
            var gc = new GC(screen);
            gc.copyArea(image, 0, 0);
            gc.dispose();
            ImageData data = image.getImageData();
            image.dispose();
            return data;
        });
    }

    /** The words around the screen. */
    public String labels() {
        return Ui.get(() ->
                Ui.within(screen.getParent(), Label.class).map(Label::getText).collect(Collectors.joining("\n")));
    }

    public void clickKey(String name) {
        Hands.click(Ui.find("the key " + name, () -> Ui.within(screen.getParent(), Canvas.class)
                .filter(cap -> new Key(name).equals(cap.getData()))
                .findFirst()));
    }

    public void clickTool(String tip) {
        Hands.clickTool(Workbench.shell(), tip);
    }
}
