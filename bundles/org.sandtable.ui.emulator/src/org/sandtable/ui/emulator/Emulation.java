package org.sandtable.ui.emulator;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.sound.sampled.SourceDataLine;
import org.eclipse.core.runtime.ILog;
import org.sandtable.compiler.Seating;
import org.sandtable.debug.session.Session;
import org.sandtable.disk.DiskException;
import org.sandtable.machine.Computer;
import org.sandtable.machine.Halt;
import org.sandtable.machine.Key;
import org.sandtable.machine.Picture;
import org.sandtable.machine.coco.Coco3;
import org.sandtable.machine.coco.Monitor;

/**
 * A session running in real time on a thread of its own. Any thread may call these methods: each leaves a request,
 * which is carried out between two frames. Unless the computer is running, the thread sleeps until the next request.
 */
public final class Emulation {
    public enum State {
        RUNNING,
        PAUSED,
        /** A debugger has stopped it. */
        SUSPENDED,
        /** The program has reset the computer, which is how a game ends. */
        ENDED,
        FAULTED,
        TERMINATED
    }

    /** Is called on the emulation's thread. */
    public interface Listener {
        /** The state, the fault or the warnings have changed. */
        void statusChanged();

        default void pictureChanged() {}
    }

    /** Keeps the disk when the program has written to it. */
    @FunctionalInterface
    public interface DiskKeeper {
        void keep(byte[] image) throws IOException;
    }

    private static final int FAST_FORWARD_FRAMES = 8;
    private static final int TICKS_BETWEEN_DISK_CHECKS = 15;

    /** Time lost beyond this is not made up, so that a stall is not followed by a rush. */
    private static final long MAX_LAG = TimeUnit.MILLISECONDS.toNanos(50);

    /** How long the session may race before requests are heard and its picture is shown. */
    private static final long RACE = TimeUnit.MILLISECONDS.toNanos(20);

    /** In emulated seconds, after which a program that has yet to look at the keys is taken to be running. */
    private static final int LONGEST_LOAD = 20;

    private final String title;
    private final Session session;
    private final boolean hasPlayer;
    private final Console console;
    private final DiskKeeper keeper;
    private final Thread thread = new Thread(this::run, "Emulation");
    private final BlockingQueue<Runnable> requests = new LinkedBlockingQueue<>();
    private final List<Listener> listeners = new CopyOnWriteArrayList<>();
    private final CopyOnWriteArrayList<String> warnings = new CopyOnWriteArrayList<>();

    private volatile State state = State.RUNNING;
    private volatile String fault = "";
    private volatile String notice = "";
    private volatile Picture picture;

    // These belong to the thread.
    private final Loudspeaker speaker;
    private boolean paused;
    private boolean broken;
    private byte[] keptDisk;
    private Monitor monitor = Monitor.RGB;
    private boolean fastForward;
    private boolean muted;
    private long ticks;

    public Emulation(String title, Session session, DiskKeeper keeper) {
        this(title, session, keeper, Loudspeaker::systemLine);
    }

    /** @param soundCard gives a line that is not yet open, or null if there is none */
    public Emulation(String title, Session session, DiskKeeper keeper, Supplier<SourceDataLine> soundCard) {
        speaker = new Loudspeaker(soundCard);
        this.title = title;
        this.keeper = keeper;
        this.session = session;
        Seating players = session.build().players();
        hasPlayer = players.blue().isEmpty() || players.red().isEmpty();
        keptDisk = session.computer().disk();
        console = Console.of(session.computer());
        thread.setDaemon(true);
    }

    public void start() {
        thread.start();
    }

    public String title() {
        return title;
    }

    public Console console() {
        return console;
    }

    public State state() {
        return state;
    }

    /** What went wrong, in the state {@link State#FAULTED}. */
    public String fault() {
        return fault;
    }

    public List<String> warnings() {
        return Stream.concat(warnings.stream(), notice.lines()).toList();
    }

    public DiskKeeper keeper() {
        return keeper;
    }

    /** The latest frame, which never changes. Empty until the first has been drawn. */
    public Optional<Picture> picture() {
        return Optional.ofNullable(picture);
    }

    public void addListener(Listener listener) {
        listeners.add(listener);
    }

    public void removeListener(Listener listener) {
        listeners.remove(listener);
    }

    /** Runs on the emulation's thread, which is the only one that may command the session. */
    public void execute(Runnable request) {
        requests.add(request);
    }

    /** As {@link #execute}, with an answer. That is cancelled if the game terminates first. */
    public <T> CompletableFuture<T> ask(Supplier<T> question) {
        CompletableFuture<T> answer = CompletableFuture.supplyAsync(question, this::execute);
        Listener giveUp = () -> {
            if (state == State.TERMINATED) {
                answer.cancel(false);
            }
        };
        addListener(giveUp);
        answer.whenComplete((result, failure) -> removeListener(giveUp));
        giveUp.statusChanged();
        return answer;
    }

    /** Use it only through {@link #execute}, apart from what it offers to any thread. */
    public Session session() {
        return session;
    }

    /** Lends the computer out, to be looked at. */
    public void submit(Consumer<Computer> action) {
        requests.add(() -> action.accept(session.computer()));
    }

    /** A press while the computer stands still is dropped, so that none pile up. */
    public void press(Key key) {
        requests.add(() -> {
            if (state == State.RUNNING) {
                session.press(key);
            }
        });
    }

    public void release(Key key) {
        requests.add(() -> session.release(key));
    }

    public void warn(String warning) {
        requests.add(() -> {
            if (warnings.addIfAbsent(warning)) {
                listeners.forEach(Listener::statusChanged);
            }
        });
    }

    /** A warning that lasts until the next one takes its place; empty for none. */
    public void setNotice(String text) {
        requests.add(() -> {
            if (!text.equals(notice)) {
                notice = text;
                listeners.forEach(Listener::statusChanged);
            }
        });
    }

    public void setPaused(boolean on) {
        requests.add(() -> paused = on);
    }

    public void setFastForward(boolean on) {
        requests.add(() -> fastForward = on);
    }

    public void setMuted(boolean on) {
        requests.add(() -> muted = on);
    }

    /** Only the CoCo has the choice. */
    public void setMonitor(Monitor chosen) {
        requests.add(() -> {
            monitor = chosen;
            publishPicture();
        });
    }

    /** Starts again from the disk as it is now, saved games and all. */
    public void reset() {
        requests.add(() -> {
            try {
                session.reset();
                paused = false;
                broken = false;
            } catch (DiskException e) {
                fail(e.getMessage());
            }
        });
    }

    /** Takes effect within a frame, whatever the program is doing. */
    public void terminate() {
        requests.add(() -> enter(State.TERMINATED));
    }

    /** When this returns, the disk has been kept for the last time. */
    public void awaitTermination() throws InterruptedException {
        thread.join();
    }

    private void run() {
        long due = System.nanoTime();
        while (state != State.TERMINATED) {
            try {
                boolean keepsTime = state == State.RUNNING && !isInAHurry();
                Runnable request = state == State.RUNNING
                        ? requests.poll(keepsTime ? due - System.nanoTime() : 0, TimeUnit.NANOSECONDS)
                        : requests.take();
                if (request != null) {
                    request.run();
                } else if (keepsTime) {
                    tick();
                    long period = (long)
                            (TimeUnit.SECONDS.toNanos(1) / session.computer().framesPerSecond());
                    due = Math.max(due + period, System.nanoTime() - MAX_LAG);
                } else {
                    race();
                }
                if (!keepsTime) {
                    // A pause is no lag. Making up for it would drop pictures and delay the sound.
                    due = System.nanoTime();
                }
                followSession();
            } catch (InterruptedException e) {
                enter(State.TERMINATED);
            } catch (RuntimeException e) {
                ILog.of(Emulation.class).error("The emulator failed", e);
                fail("Sandtable itself is at fault (" + e + ")");
            }
        }
    }

    private boolean isRacing() {
        return session.pace() == Session.Pace.FLAT_OUT;
    }

    /** A player has no wish to watch a game load. With no player, nothing tells when it has. */
    private boolean isInAHurry() {
        Computer computer = session.computer();
        return isRacing()
                || session.pace() == Session.Pace.REAL_TIME
                        && hasPlayer
                        && !computer.keyboard().hasBeenRead()
                        && computer.seconds() < LONGEST_LOAD
                        && computer.halt().isEmpty();
    }

    private void race() {
        speaker.silence();
        long end = System.nanoTime() + RACE;
        do {
            session.advance();
        } while (isInAHurry() && System.nanoTime() < end);
        publishPicture();
    }

    private void tick() {
        for (int frame = 0; frame < (fastForward ? FAST_FORWARD_FRAMES : 1); frame++) {
            session.advance();
        }
        if (muted || fastForward) {
            speaker.silence();
        } else {
            speaker.play(session.computer()::takeSound);
        }
        publishPicture();
        if (++ticks % TICKS_BETWEEN_DISK_CHECKS == 0) {
            keepDisk();
        }
    }

    /** A debugger can take the session back from its end, so the state follows it both ways. */
    private void followSession() {
        if (state == State.TERMINATED || broken) {
            return;
        }
        Optional<Halt> halt = session.computer().halt().filter(any -> !isRacing());
        State next = paused && !isRacing() ? State.PAUSED : State.RUNNING;
        if (halt.isPresent()) {
            fault = halt.get().message();
            next = halt.get().kind() == Halt.Kind.RESET ? State.ENDED : State.FAULTED;
        } else if (session.pace() == Session.Pace.SUSPENDED) {
            next = State.SUSPENDED;
        }
        if (next != state) {
            enter(next);
        }
    }

    /** A board game stands still most of the time, and then there is nothing to paint. */
    private void publishPicture() {
        Computer computer = session.computer();
        if (computer instanceof Coco3 coco) {
            coco.setMonitor(monitor);
        }
        Picture drawn = computer.picture();
        if (picture == null || !Arrays.equals(picture.pixels(), drawn.pixels())) {
            picture = new Picture(drawn.width(), drawn.height(), drawn.pixels().clone());
            listeners.forEach(Listener::pictureChanged);
        }
    }

    private void keepDisk() {
        byte[] disk = session.computer().disk();
        if (!session.isInThePast() && !Arrays.equals(disk, keptDisk)) {
            try {
                keeper.keep(disk);
                keptDisk = disk;
            } catch (IOException e) {
                if (warnings.addIfAbsent("The saved game could not be kept for the next launch.")) {
                    ILog.of(Emulation.class).error("The played disk could not be written", e);
                    listeners.forEach(Listener::statusChanged);
                }
            }
        }
    }

    private void fail(String reason) {
        fault = reason;
        broken = true;
        enter(State.FAULTED);
    }

    private void enter(State next) {
        speaker.silence();
        keepDisk();
        state = next;
        listeners.forEach(Listener::statusChanged);
    }
}
