package org.sandtable.ui.emulator;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.eclipse.core.runtime.ILog;
import org.sandtable.disk.DiskException;
import org.sandtable.machine.Computer;
import org.sandtable.machine.Computers;
import org.sandtable.machine.Halt;
import org.sandtable.machine.Key;
import org.sandtable.machine.Picture;
import org.sandtable.machine.coco.Coco3;
import org.sandtable.machine.coco.Monitor;

/**
 * A computer running in real time on a thread of its own. Any thread may call these methods: each leaves a request,
 * which is carried out between two frames. Unless the computer is running, the thread sleeps until the next request.
 */
public final class Emulation {
    public enum State {
        RUNNING,
        PAUSED,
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

    private final String title;
    private final Console console;
    private final DiskKeeper keeper;
    private final Thread thread = new Thread(this::run, "Emulation");
    private final BlockingQueue<Runnable> requests = new LinkedBlockingQueue<>();
    private final List<Listener> listeners = new CopyOnWriteArrayList<>();
    private final CopyOnWriteArrayList<String> warnings = new CopyOnWriteArrayList<>();

    private volatile State state = State.RUNNING;
    private volatile String fault = "";
    private volatile Picture picture;

    // These belong to the thread.
    private final Loudspeaker speaker = new Loudspeaker();
    private Computer computer;
    private byte[] keptDisk;
    private Monitor monitor = Monitor.RGB;
    private boolean fastForward;
    private boolean muted;
    private long ticks;

    public Emulation(String title, byte[] disk, DiskKeeper keeper) throws DiskException {
        this.title = title;
        this.keeper = keeper;
        computer = Computers.boot(disk);
        keptDisk = computer.disk();
        console = Console.of(computer);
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
        return List.copyOf(warnings);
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

    /** Lends the computer out, between two frames. */
    public void submit(Consumer<Computer> action) {
        requests.add(() -> action.accept(computer));
    }

    /** A press while the computer stands still is dropped, so that none pile up. */
    public void press(Key key) {
        requests.add(() -> {
            if (state == State.RUNNING) {
                computer.keyboard().press(key);
            }
        });
    }

    public void release(Key key) {
        requests.add(() -> computer.keyboard().release(key));
    }

    public void warn(String warning) {
        requests.add(() -> {
            if (warnings.addIfAbsent(warning)) {
                listeners.forEach(Listener::statusChanged);
            }
        });
    }

    public void setPaused(boolean paused) {
        requests.add(() -> {
            if (state == State.RUNNING || state == State.PAUSED) {
                enter(paused ? State.PAUSED : State.RUNNING);
            }
        });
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
                computer = Computers.boot(computer.disk());
                enter(State.RUNNING);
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
                Runnable request = state == State.RUNNING
                        ? requests.poll(due - System.nanoTime(), TimeUnit.NANOSECONDS)
                        : requests.take();
                if (request != null) {
                    request.run();
                } else {
                    tick();
                    long period = (long) (TimeUnit.SECONDS.toNanos(1) / computer.framesPerSecond());
                    due = Math.max(due + period, System.nanoTime() - MAX_LAG);
                }
            } catch (InterruptedException e) {
                enter(State.TERMINATED);
            } catch (RuntimeException e) {
                ILog.of(Emulation.class).error("The emulator failed", e);
                fail("Sandtable itself is at fault (" + e + ")");
            }
        }
    }

    private void tick() {
        for (int frame = 0; frame < (fastForward ? FAST_FORWARD_FRAMES : 1); frame++) {
            computer.runFrame();
        }
        if (muted || fastForward) {
            speaker.silence();
        } else {
            speaker.play(computer::takeSound);
        }
        Optional<Halt> halt = computer.halt();
        publishPicture();
        if (halt.isEmpty()) {
            if (++ticks % TICKS_BETWEEN_DISK_CHECKS == 0) {
                keepDisk();
            }
        } else if (halt.get().kind() == Halt.Kind.RESET) {
            enter(State.ENDED);
        } else {
            fail(halt.get().message());
        }
    }

    /** A board game stands still most of the time, and then there is nothing to paint. */
    private void publishPicture() {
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
        byte[] disk = computer.disk();
        if (!Arrays.equals(disk, keptDisk)) {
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
        enter(State.FAULTED);
    }

    private void enter(State next) {
        speaker.silence();
        keepDisk();
        state = next;
        listeners.forEach(Listener::statusChanged);
    }
}
