package org.sandtable.machine.coco;

import java.util.Arrays;
import org.sandtable.machine.Computer;

/** Notes when the level from the DAC changes, and makes samples of that only when asked. */
final class Speaker {
    private static final int GAIN = 256;
    private static final int LEVEL_BITS = 6;
    private static final int LEVEL_MASK = (1 << LEVEL_BITS) - 1;

    // A change is a tick above a level. A frame's list begins with the level that it inherits; the last frame's list
    // ends with the tick at which the frame did.
    private long[] changes = new long[8];
    private int count = 1;
    private long[] lastFrame = {0};

    void setLevel(long tick, int level) {
        if (level != level(changes[count - 1])) {
            note(tick, level);
        }
    }

    void endFrame(long tick) {
        note(tick, level(changes[count - 1]));
        lastFrame = Arrays.copyOf(changes, count);
        changes[0] = changes[count - 1];
        count = 1;
    }

    /** Each sample is the mean level over its time, which takes the edge off what is too high to be sampled. */
    short[] lastFrame() {
        long first = time(lastFrame[0]) / Clock.TICKS_PER_SECOND;
        long end = time(lastFrame[lastFrame.length - 1]) / Clock.TICKS_PER_SECOND;
        short[] samples = new short[(int) (end - first)];
        int change = 0;
        for (int i = 0; i < samples.length; i++) {
            long at = (first + i) * Clock.TICKS_PER_SECOND;
            long until = at + Clock.TICKS_PER_SECOND;
            long area = 0;
            while (time(lastFrame[change + 1]) < until) {
                long next = time(lastFrame[change + 1]);
                area += level(lastFrame[change++]) * (next - at);
                at = next;
            }
            area += level(lastFrame[change]) * (until - at);
            samples[i] = (short) (area * GAIN / Clock.TICKS_PER_SECOND);
        }
        return samples;
    }

    void copyFrom(Speaker other) {
        changes = Arrays.copyOf(other.changes, other.count);
        count = other.count;
        lastFrame = other.lastFrame;
    }

    private void note(long tick, int level) {
        if (count == changes.length) {
            changes = Arrays.copyOf(changes, 2 * count);
        }
        changes[count++] = tick << LEVEL_BITS | level;
    }

    /** In units that divide both a tick and a sample. */
    private static long time(long change) {
        return (change >> LEVEL_BITS) * Computer.SAMPLE_RATE;
    }

    private static int level(long change) {
        return (int) change & LEVEL_MASK;
    }
}
