package org.sandtable.scenario.map;

import java.util.EnumMap;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.sandtable.model.Square;
import org.sandtable.model.view.Bitmap;

/** How much of each edge of a square is water. */
record Waterline(Set<Edge> wet, Set<Edge> dry) {
    /** Of an edge's 14 pixels. Surf and sand may take the rest. */
    private static final int LEAST_WET = 10;

    private static final int MOST_DRY = 1;

    /** @param water the pixel that shows water */
    static Waterline of(Bitmap art, int water) {
        var counts = new EnumMap<Edge, Long>(Edge.class);
        for (Edge edge : Edge.values()) {
            counts.put(
                    edge,
                    IntStream.of(edge.borderOf(art))
                            .filter(pixel -> pixel == water)
                            .count());
        }
        return new Waterline(
                Edge.where(edge -> counts.get(edge) >= LEAST_WET), Edge.where(edge -> counts.get(edge) <= MOST_DRY));
    }

    /** What a square of land should have. Its shore runs on across an edge if the water beside it does. */
    static Waterline round(Square square, Predicate<Square> isWater) {
        Set<Edge> wet = Edge.where(edge -> isWater.test(edge.beyond(square)));
        Set<Edge> dry = Edge.where(edge -> !wet.contains(edge)
                && edge.flanks().stream()
                        .filter(wet::contains)
                        .noneMatch(flank -> isWater.test(edge.beyond(flank.beyond(square)))));
        return new Waterline(wet, dry);
    }

    boolean isShore() {
        return !wet.isEmpty() && !dry.isEmpty();
    }

    Waterline turned(Turn turn) {
        return new Waterline(turn.of(wet), turn.of(dry));
    }

    /** A headland is too small for it to matter which way its shore runs on. */
    boolean passesFor(Waterline wanted) {
        return wet.size() > 1 && wet.equals(wanted.wet);
    }
}
