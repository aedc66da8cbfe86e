package org.sandtable.ui.debug;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Widget;
import org.sandtable.debug.session.DebugSession;
import org.sandtable.debug.session.SessionEvent;
import org.sandtable.ui.debug.launch.DebugLauncher;

/** Knows the game that is being debugged, of which there is one at most, and tells views what becomes of it. */
public final class Debugger {
    public static final String MODEL = "org.sandtable.debug";

    /** Is called on the UI thread. */
    @FunctionalInterface
    public interface Follower {
        /** Is called at once, and then whenever a game starts, ends or reports anything. */
        void show(Optional<Debuggee> game);

        /** Comes just before {@link #show}, for those who need to know what it was. */
        default void reported(SessionEvent event) {}
    }

    private static final List<Follower> FOLLOWERS = new CopyOnWriteArrayList<>();
    private static final AtomicReference<Debuggee> CURRENT = new AtomicReference<>();

    private Debugger() {}

    /** For any thread. */
    public static Optional<Debuggee> current() {
        return Optional.ofNullable(CURRENT.get());
    }

    /** Until the widget is disposed. */
    public static void follow(Widget owner, Follower follower) {
        FOLLOWERS.add(follower);
        owner.addDisposeListener(event -> FOLLOWERS.remove(follower));
        follower.show(current());
    }

    /** Debugs any session in place of the game before, and returns at once. The name is for the Debug view. */
    public static void start(String name, DebugSession session) {
        Job.create("Debugging " + name, (ICoreRunnable) monitor -> new DebugLauncher().launch(name, session))
                .schedule();
    }

    /** Makes a game the current one until it terminates. Its emulation has yet to start. */
    public static void adopt(Debuggee game) {
        CURRENT.set(game);
        game.session()
                .addListener(event -> tell(follower -> {
                    if (CURRENT.get() == game) {
                        follower.reported(event);
                        follower.show(current());
                    }
                }));
        game.whenTerminated(() -> {
            CURRENT.compareAndSet(game, null);
            tell(follower -> follower.show(current()));
        });
        tell(follower -> follower.show(current()));
    }

    private static void tell(Consumer<Follower> news) {
        Ui.later(() -> FOLLOWERS.forEach(news));
    }
}
