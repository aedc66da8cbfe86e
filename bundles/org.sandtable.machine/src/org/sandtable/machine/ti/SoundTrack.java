package org.sandtable.machine.ti;

import java.util.ArrayDeque;
import java.util.Deque;
import org.sandtable.machine.Computer;

/**
 * Notes when each byte went to the sound generator, and plays the bytes to it only when a frame's sound is wanted. The
 * program cannot read the generator, so it cannot tell whether anyone listened.
 */
final class SoundTrack {
    private record Write(long sample, int value) {}

    private final Tms9919 generator = new Tms9919();
    private final Deque<Write> writes = new ArrayDeque<>();

    // The samples that can still be taken, counted from power-on.
    private long start;
    private long end;

    void copyFrom(SoundTrack other) {
        generator.copyFrom(other.generator);
        writes.clear();
        writes.addAll(other.writes);
        start = other.start;
        end = other.end;
    }

    void write(long cycle, int value) {
        writes.add(new Write(sampleAt(cycle), value));
    }

    void endFrame(long cycle) {
        start = end;
        end = sampleAt(cycle);
        playWritesUpTo(start);
    }

    /** A frame's sound can be taken once; after that there is none until the next frame ends. */
    short[] take() {
        short[] samples = new short[(int) (end - start)];
        for (int i = 0; i < samples.length; i++) {
            playWritesUpTo(start++);
            samples[i] = generator.nextSample();
        }
        return samples;
    }

    private void playWritesUpTo(long sample) {
        while (!writes.isEmpty() && writes.element().sample() <= sample) {
            generator.write(writes.remove().value());
        }
    }

    private static long sampleAt(long cycle) {
        return cycle * Computer.SAMPLE_RATE / Ti99.CYCLES_PER_SECOND;
    }
}
