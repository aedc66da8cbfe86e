package org.sandtable.debug.history;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.sandtable.machine.Computer;

/** A computer's inputs, past and future, and a snapshot every so often from which they can be played again. */
public final class History {
    private static final int FRAMES_BETWEEN_SNAPSHOTS = 300;

    /** An hour and a quarter's worth. Beyond that every other one goes, so memory stays bounded. */
    private static final int MOST_SNAPSHOTS = 900;

    /** State outside the computer that must go back when it does. */
    @FunctionalInterface
    public interface Companion {
        /** Returns what puts the state back as it is now, any number of times. */
        Runnable save();
    }

    /** Taken between two frames, before the inputs there. */
    private record Checkpoint(Moment moment, Computer.Snapshot snapshot, Runnable companion) {}

    private final Computer computer;
    private final Companion companion;
    private final List<Input> inputs;
    private final NavigableMap<Moment, Checkpoint> checkpoints = new TreeMap<>();
    private int interval = FRAMES_BETWEEN_SNAPSHOTS;
    private int applied;
    private Moment end;

    /** The one checkpoint that is there only because somebody is stepping nearby. */
    private Optional<Moment> bookmark = Optional.empty();

    /**
     * @param computer just booted
     * @param end how far the inputs are known
     */
    public History(Computer computer, Companion companion, List<Input> inputs, Moment end) {
        this.computer = computer;
        this.companion = companion;
        this.inputs = new ArrayList<>(inputs);
        this.end = end;
    }

    public List<Input> inputs() {
        return List.copyOf(inputs);
    }

    /** The present: the furthest that the run has come. */
    public Moment end() {
        return end;
    }

    public void reach(Moment now) {
        if (end.isBefore(now)) {
            end = now;
        }
    }

    /** Call between two frames, before the inputs there. */
    public void checkpointIfDue(Moment now) {
        if (now.frame() % interval == 0 && !checkpoints.containsKey(now)) {
            checkpoint(now);
            if (checkpoints.size() > MOST_SNAPSHOTS) {
                interval *= 2;
                checkpoints.keySet().removeIf(moment -> moment.frame() % interval != 0);
            }
        }
    }

    /** Makes it quick to come back to just after here. Call as {@link #checkpointIfDue}. */
    public void bookmark(Moment now) {
        if (now.frame() % interval != 0 && !checkpoints.containsKey(now)) {
            bookmark.ifPresent(checkpoints::remove);
            bookmark = Optional.of(now);
            checkpoint(now);
        }
    }

    private void checkpoint(Moment now) {
        checkpoints.put(now, new Checkpoint(now, computer.snapshot(), companion.save()));
    }

    /** The last checkpoint before a moment, if there is one. */
    public Optional<Moment> checkpointBefore(Moment moment) {
        return Optional.ofNullable(checkpoints.lowerKey(moment));
    }

    public void restore(Moment checkpoint) {
        Checkpoint saved = checkpoints.get(checkpoint);
        computer.restore(saved.snapshot());
        saved.companion().run();
        applied = checkpoint.countBefore(inputs, Input::moment);
    }

    /** Applies the inputs that have fallen due, and tells whether there were any. */
    public boolean catchUp(Moment now) {
        int before = applied;
        while (applied < inputs.size() && !now.isBefore(inputs.get(applied).moment())) {
            inputs.get(applied++).action().applyTo(computer);
        }
        return applied > before;
    }

    /** Whether an input falls due before this frame ends, so that every instruction has to be watched. */
    public boolean hasInputsIn(long frame) {
        return applied < inputs.size() && inputs.get(applied).moment().frame() <= frame;
    }

    /** Does something now, and forgets whatever was known to come after. */
    public void record(Moment now, Input.Action action) {
        inputs.subList(applied, inputs.size()).clear();
        checkpoints.tailMap(now, false).clear();
        end = now;
        inputs.add(new Input(now, action));
        catchUp(now);
    }
}
