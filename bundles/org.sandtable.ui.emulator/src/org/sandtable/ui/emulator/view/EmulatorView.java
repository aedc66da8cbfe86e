package org.sandtable.ui.emulator.view;

import java.util.Optional;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.part.ViewPart;
import org.eclipse.ui.preferences.ScopedPreferenceStore;
import org.sandtable.machine.Key;
import org.sandtable.machine.coco.Monitor;
import org.sandtable.ui.emulator.Console;
import org.sandtable.ui.emulator.Emulation;
import org.sandtable.ui.emulator.Emulation.State;

/** Shows the running game and gives it the keyboard. Closing the view ends the game. */
public final class EmulatorView extends ViewPart {
    public static final String ID = "org.sandtable.ui.emulator.view";

    private static final String COMPOSITE_MONITOR = "compositeMonitor";

    /** In a lower view, the list of keys would leave too little of the screen. */
    private static final int HEIGHT_FOR_KEYS = 480;

    /** Milliseconds for which the surround outlasts its game, in case another is taking that one's place. */
    private static final int LINGER = 400;

    private final IPreferenceStore preferences =
            new ScopedPreferenceStore(InstanceScope.INSTANCE, "org.sandtable.ui.emulator");
    private Screen screen;
    private Controls controls;

    /** Null while no game is shown. */
    private Session session;

    private Optional<Surround> surround = Optional.empty();

    @Override
    public void createPartControl(Composite parent) {
        GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(parent);
        screen = new Screen(parent);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(screen);
        for (int type : new int[] {SWT.KeyDown, SWT.KeyUp, SWT.Traverse, SWT.FocusIn, SWT.FocusOut}) {
            screen.addListener(type, event -> {
                if (session != null) {
                    session.handle(event);
                }
            });
        }
        parent.addListener(SWT.Resize, event -> surround.ifPresent(Surround::fitGuide));
        controls = new Controls(getViewSite().getActionBars().getToolBarManager(), screen, preferences);
        showNoGame();
    }

    /** Takes the place of the game that was shown. */
    public void show(Emulation emulation) {
        showNoGame();
        if (surround.filter(shown -> shown.console == emulation.console()).isEmpty()) {
            removeSurround();
            surround = Optional.of(new Surround(emulation.console()));
            screen.getParent().layout(true, true);
        }
        session = new Session(emulation, surround.orElseThrow().statusBar);
        session.showStatus();
    }

    public Optional<Emulation> emulation() {
        return Optional.ofNullable(session).map(shown -> shown.emulation);
    }

    private void showNoGame() {
        if (session != null) {
            session.end();
            session = null;
            screen.getDisplay().timerExec(LINGER, () -> {
                if (session == null && !screen.isDisposed()) {
                    removeSurround();
                    screen.requestLayout();
                }
            });
        }
        screen.setPicture(Optional.empty());
        screen.setCaption(
                "No game is running.\nSelect a scenario or one of its files, and press the green Run button.");
        controls.show(State.TERMINATED);
    }

    private void removeSurround() {
        surround.ifPresent(Surround::dispose);
        surround = Optional.empty();
    }

    private Monitor chosenMonitor() {
        return preferences.getBoolean(COMPOSITE_MONITOR) ? Monitor.COMPOSITE : Monitor.RGB;
    }

    @Override
    public void setFocus() {
        screen.setFocus();
    }

    @Override
    public void dispose() {
        if (session != null) {
            session.end();
            session = null;
        }
        super.dispose();
    }

    /** The widgets above and below the screen. They are slow to make, so they serve game after game. */
    private final class Surround {
        private final Console console;
        private final StatusBar statusBar = new StatusBar(screen.getParent());
        private final KeyGuide guide;

        Surround(Console console) {
            this.console = console;
            statusBar.moveAbove(screen);
            guide = new KeyGuide(screen.getParent(), console, this::press, this::release);
            GridDataFactory.fillDefaults().grab(true, false).applyTo(statusBar);
            GridDataFactory.fillDefaults().grab(true, false).applyTo(guide);
            if (console == Console.COCO_3) {
                statusBar.offerMonitors(chosenMonitor(), this::choose);
            }
            fitGuide();
        }

        void fitGuide() {
            boolean fits = screen.getParent().getSize().y >= HEIGHT_FOR_KEYS;
            guide.setVisible(fits);
            ((GridData) guide.getLayoutData()).exclude = !fits;
        }

        private void press(Key key) {
            screen.setFocus();
            emulation().ifPresent(game -> game.press(key));
        }

        private void release(Key key) {
            emulation().ifPresent(game -> game.release(key));
        }

        private void choose(Monitor monitor) {
            preferences.setValue(COMPOSITE_MONITOR, monitor == Monitor.COMPOSITE);
            emulation().ifPresent(game -> game.setMonitor(monitor));
            screen.setFocus();
        }

        void dispose() {
            statusBar.dispose();
            guide.dispose();
        }
    }

    /** The view's ties to one emulation. */
    private final class Session implements Emulation.Listener {
        private final Emulation emulation;
        private final Typist typist;
        private final StatusBar statusBar;
        private final Display display = screen.getDisplay();
        private final PictureQueue pictures = new PictureQueue(screen, next -> screen.setPicture(Optional.of(next)));
        private boolean focused = screen.isFocusControl();

        Session(Emulation emulation, StatusBar statusBar) {
            this.emulation = emulation;
            this.statusBar = statusBar;
            typist = new Typist(emulation.console(), emulation::press, emulation::release);
            if (emulation.console() == Console.COCO_3) {
                emulation.setMonitor(chosenMonitor());
            }
            controls.attach(emulation);
            emulation.addListener(this);
            screen.setPicture(emulation.picture());
        }

        void handle(Event event) {
            typist.setJoystick(controls.wantsJoystick());
            switch (event.type) {
                case SWT.KeyDown -> event.doit = !typist.keyDown(event.keyCode, event.character, event.stateMask);
                case SWT.KeyUp -> typist.keyUp(event.keyCode);
                case SWT.Traverse ->
                    event.doit = event.detail == SWT.TRAVERSE_TAB_NEXT || event.detail == SWT.TRAVERSE_TAB_PREVIOUS;
                default -> {
                    focused = event.type == SWT.FocusIn;
                    typist.releaseAll();
                    showStatus();
                }
            }
        }

        @Override
        public void statusChanged() {
            later(this::showStatus);
        }

        @Override
        public void pictureChanged() {
            emulation.picture().ifPresent(pictures::add);
        }

        private void later(Runnable update) {
            display.asyncExec(() -> {
                if (session == this && !screen.isDisposed()) {
                    update.run();
                }
            });
        }

        void showStatus() {
            State state = emulation.state();
            String status =
                    switch (state) {
                        case RUNNING -> focused ? "" : "Click the screen to play";
                        case PAUSED -> "Paused";
                        case SUSPENDED -> "Suspended in the debugger";
                        case ENDED -> "The game has ended";
                        case FAULTED -> "The computer has stopped";
                        case TERMINATED -> "";
                    };
            statusBar.setStatus(emulation.title() + " on the "
                    + emulation.console().label() + (status.isEmpty() ? "" : "  —  " + status));
            statusBar.setWarnings(emulation.warnings());
            screen.setCaption(
                    switch (state) {
                        case ENDED -> status + ".\nPress Reset, above, to play again.";
                        case FAULTED -> status + " on a fault.\n" + emulation.fault();
                        case RUNNING, PAUSED, SUSPENDED, TERMINATED -> "";
                    });
            controls.show(state);
            if (state == State.TERMINATED) {
                showNoGame();
            }
        }

        void end() {
            emulation.removeListener(this);
            pictures.close();
            emulation.terminate();
        }
    }
}
