package org.sandtable.ui.debug.game;

import java.util.Optional;
import org.eclipse.swt.widgets.Control;
import org.sandtable.debug.game.GameView;
import org.sandtable.debug.session.Cause;
import org.sandtable.debug.session.DebugSession;
import org.sandtable.debug.session.Session;
import org.sandtable.debug.session.SessionEvent;
import org.sandtable.debug.session.Suspension;
import org.sandtable.ui.debug.Debuggee;
import org.sandtable.ui.debug.Debugger;
import org.sandtable.ui.debug.Ui;

/** Supplies a view with the debugged game: at each stop, and a few times a second while it runs. */
final class GameFeed implements Debugger.Follower {
    private static final int GLANCE_MILLISECONDS = 250;

    /** Is called on the UI thread. */
    interface Reader {
        /** Another game, or another run of it, or none. What was shown so far no longer holds. */
        void begin(Optional<Debuggee> game);

        /** @param stop why the game stands still; empty while it runs */
        void show(GameView view, Optional<Cause> stop);
    }

    private final Control owner;
    private final Reader reader;
    private final Runnable glance = this::glance;
    private Optional<Debuggee> followed = Optional.empty();
    private long reports;

    private GameFeed(Control owner, Reader reader) {
        this.owner = owner;
        this.reader = reader;
    }

    /** Until the control is disposed. */
    static void supply(Control owner, Reader reader) {
        reader.begin(Optional.empty());
        Debugger.follow(owner, new GameFeed(owner, reader));
    }

    @Override
    public void reported(SessionEvent event) {
        reports++;
        if (followed.isEmpty() || !followed.equals(Debugger.current())) {
            return;
        }
        if (event instanceof SessionEvent.Rebuilt) {
            reader.begin(followed);
        } else if (event instanceof SessionEvent.Suspended suspended) {
            show(suspended.suspension());
        }
    }

    @Override
    public void show(Optional<Debuggee> game) {
        if (!game.equals(followed)) {
            reports++;
            followed = game;
            reader.begin(game);
            game.flatMap(Debuggee::suspension).ifPresent(this::show);
        }
        glanceLater();
    }

    private void show(Suspension stop) {
        reader.show(stop.game(), Optional.of(stop.cause()));
    }

    private void glanceLater() {
        owner.getDisplay().timerExec(GLANCE_MILLISECONDS, glance);
    }

    private void glance() {
        if (owner.isDisposed()
                || followed.isEmpty()
                || followed.get().suspension().isPresent()) {
            return;
        }
        long asked = reports;
        followed.get()
                .ask(GameFeed::worthShowing)
                .thenAccept(view -> Ui.later(() -> {
                    if (!owner.isDisposed() && reports == asked) {
                        view.ifPresent(running -> reader.show(running, Optional.empty()));
                        glanceLater();
                    }
                }));
    }

    /** On its way to a moment of the past, a session passes through others that nobody asked to see. */
    private static Optional<GameView> worthShowing(DebugSession session) {
        boolean travels = session.pace() == Session.Pace.FLAT_OUT && session.isInThePast();
        return travels || session.suspension().isPresent() ? Optional.empty() : Optional.of(session.game());
    }
}
