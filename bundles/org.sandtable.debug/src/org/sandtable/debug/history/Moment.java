package org.sandtable.debug.history;

import java.util.List;
import java.util.function.Function;
import org.sandtable.machine.Computer;

/**
 * A point in a run. It is always between two instructions.
 *
 * @param frame how many video frames have ended
 * @param mark which of the marks at the next instruction has been reached, as several may share an address
 */
public record Moment(long frame, long cycles, int mark) implements Comparable<Moment> {
    private static final int BETWEEN_FRAMES = -1;
    private static final int HALTED = Integer.MAX_VALUE;

    /** Before all else. */
    public static final Moment POWER_ON = new Moment(0, 0, BETWEEN_FRAMES);

    /** After all else. A session that is sent there goes as far as it has ever come. */
    public static final Moment LATEST = new Moment(Long.MAX_VALUE, 0, 0);

    /** Where a computer is once {@link Computer#runFrame} has come back, unless a watcher stopped it. */
    public static Moment of(Computer computer) {
        return new Moment(
                computer.frames(),
                computer.processor().cycles(),
                computer.halt().isEmpty() ? BETWEEN_FRAMES : HALTED);
    }

    /** How many of the items, which are in order, come before this moment. */
    public <T> int countBefore(List<T> items, Function<T, Moment> when) {
        int low = 0;
        int high = items.size();
        while (low < high) {
            int middle = low + high >>> 1;
            if (when.apply(items.get(middle)).isBefore(this)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Later than this, and no later than whatever follows it. */
    public Moment justAfter() {
        return new Moment(frame, cycles, mark == HALTED ? HALTED : mark + 1);
    }

    public boolean isBetweenFrames() {
        return mark == BETWEEN_FRAMES;
    }

    public boolean isBefore(Moment other) {
        return compareTo(other) < 0;
    }

    @Override
    public int compareTo(Moment other) {
        if (frame != other.frame) {
            return Long.compare(frame, other.frame);
        }
        return cycles != other.cycles ? Long.compare(cycles, other.cycles) : Integer.compare(mark, other.mark);
    }
}
