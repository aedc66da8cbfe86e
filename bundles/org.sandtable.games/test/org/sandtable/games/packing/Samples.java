package org.sandtable.games.packing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import org.sandtable.compiler.link.DebugTable;
import org.sandtable.compiler.link.Image;
import org.sandtable.compiler.link.MemoryMap;
import org.sandtable.compiler.link.Segment;
import org.sandtable.machine.Computer;

/** Things to pack, and ways to see what a machine makes of them. */
public final class Samples {
    private static final int PATIENCE_IN_FRAMES = 1200;

    private Samples() {}

    /** From pure noise to long runs, with copies from near and far that may overlap themselves. */
    public static Arbitrary<byte[]> upTo(int longest) {
        return Combinators.combine(
                        Arbitraries.longs(),
                        Arbitraries.oneOf(
                                Arbitraries.integers().between(1, 40),
                                Arbitraries.integers().between(1, longest),
                                Arbitraries.just(longest)),
                        Arbitraries.of(0, 1, 4, 40, 700, 40_000),
                        Arbitraries.of(1, 3, 300, 40_000))
                .as(Samples::mixture);
    }

    public static byte[] noise(int length) {
        var bytes = new byte[length];
        new Random(length).nextBytes(bytes);
        return bytes;
    }

    private static byte[] mixture(long seed, int length, int longestCopy, int longestNoise) {
        var random = new Random(seed);
        var bytes = new byte[length];
        random.nextBytes(bytes);
        int distance = 1;
        for (int at = 1; at < length; at += random.nextInt(longestNoise + 1)) {
            if (random.nextBoolean()) {
                distance = 1 + random.nextInt(Math.min(at, 1 << random.nextInt(Short.SIZE + 1)));
            }
            for (int end = Math.min(length, at + random.nextInt(longestCopy + 1)); at < end; at++) {
                bytes[at] = bytes[at - distance];
            }
        }
        return bytes;
    }

    /** A program of which the middle half of each segment counts as code. */
    public static Image program(int start, Segment... segments) {
        var map = new MemoryMap(Stream.of(segments).map(Segment::region).toList());
        for (Segment segment : segments) {
            int size = segment.bytes().length;
            map.place("constants", MemoryMap.Use.DATA, size / 4, 1);
            map.place("code", MemoryMap.Use.CODE, size / 2, 1);
            map.place("texts", MemoryMap.Use.DATA, size - size / 4 - size / 2, 1);
        }
        return image(start, map, segments);
    }

    /** A program of which nothing counts as code. */
    public static Image data(int start, Segment segment) {
        return image(start, new MemoryMap(List.of(segment.region())), segment);
    }

    private static Image image(int start, MemoryMap map, Segment... segments) {
        return new Image(
                List.of(segments), List.of(), start, Map.of(), map, new DebugTable(List.of(), List.of(), Map.of()));
    }

    public static void runTo(int address, Computer computer) {
        var watched = new BitSet();
        watched.set(address);
        computer.watch(watched, reached -> true);
        while (computer.runFrame() != Computer.Stop.WATCHER) {
            assertThat(computer.halt()).isEmpty();
            assertThat(computer.frames()).isLessThan(PATIENCE_IN_FRAMES);
        }
    }

    public static byte[] read(IntUnaryOperator memory, int address, int length) {
        var bytes = new byte[length];
        for (int i = 0; i < length; i++) {
            bytes[i] = (byte) memory.applyAsInt(address + i);
        }
        return bytes;
    }
}
