package org.sandtable.machine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.sandtable.machine.Computer.Stop;

/** What can be seen of a computer as a frame ends. */
public record Trace(Stop stop, long cycles, List<Integer> registers, int memory, int sound) {
    private static final int FRAMES = 4;
    private static final int ADDRESSES = 0x10000;

    public static List<Trace> of(Computer computer) {
        Processor processor = computer.processor();
        var frames = new ArrayList<Trace>();
        for (int frame = 0; frame < FRAMES; frame++) {
            frames.add(new Trace(
                    computer.runFrame(),
                    processor.cycles(),
                    processor.registerNames().stream().map(processor::register).toList(),
                    Arrays.hashCode(
                            IntStream.range(0, ADDRESSES).map(processor::peek).toArray()),
                    Arrays.hashCode(computer.takeSound())));
        }
        return frames;
    }

    /** With every address watched, no instruction can be passed over. */
    public static List<Trace> ofEveryInstruction(Computer computer) {
        var everywhere = new BitSet();
        everywhere.set(0, ADDRESSES);
        computer.watch(everywhere, address -> false);
        return of(computer);
    }
}
