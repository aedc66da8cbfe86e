package org.sandtable.ui.emulator;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.Supplier;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;
import org.sandtable.machine.Computer;

/**
 * Plays each frame's samples through Java Sound. It never waits for the sound card: the frames keep time, and the
 * card's small drift is taken up by dropping samples or adding silence. With no card it is silent.
 */
final class Loudspeaker {
    private static final AudioFormat FORMAT = new AudioFormat(Computer.SAMPLE_RATE, Short.SIZE, 1, true, false);

    /** A twentieth of a second waits ahead of each frame, so that a late frame leaves no gap. */
    private static final int LEAD_BYTES = Computer.SAMPLE_RATE / 20 * Short.BYTES;

    private static final int BUFFER_BYTES = 3 * LEAD_BYTES;

    private final Supplier<SourceDataLine> lines;
    private SourceDataLine line;
    private boolean unavailable;

    /** @param lines gives a line that is not yet open, or null if there is no sound card */
    Loudspeaker(Supplier<SourceDataLine> lines) {
        this.lines = lines;
    }

    /** The samples are asked for only if they will be heard. */
    void play(Supplier<short[]> frame) {
        if (line == null && !unavailable) {
            open();
        }
        if (line != null) {
            if (line.available() >= line.getBufferSize()) {
                write(new byte[LEAD_BYTES]);
            }
            short[] samples = frame.get();
            var bytes = ByteBuffer.allocate(samples.length * Short.BYTES).order(ByteOrder.LITTLE_ENDIAN);
            bytes.asShortBuffer().put(samples);
            write(bytes.array());
        }
    }

    /** Lets go of the sound card, which is looked for afresh when there is sound to play. */
    void silence() {
        if (line != null) {
            line.close();
        }
        line = null;
        unavailable = false;
    }

    private void open() {
        line = lines.get();
        try {
            if (line != null) {
                line.open(FORMAT, BUFFER_BYTES);
                line.start();
            }
        } catch (LineUnavailableException inUse) {
            line = null;
        }
        unavailable = line == null;
    }

    private void write(byte[] bytes) {
        int room = line.available() / Short.BYTES * Short.BYTES;
        line.write(bytes, 0, Math.min(bytes.length, room));
    }

    static SourceDataLine systemLine() {
        try {
            return AudioSystem.getSourceDataLine(FORMAT);
        } catch (LineUnavailableException | IllegalArgumentException noSoundCard) {
            return null;
        }
    }
}
