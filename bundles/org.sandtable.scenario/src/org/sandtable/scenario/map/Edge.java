package org.sandtable.scenario.map;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sandtable.model.Square;
import org.sandtable.model.view.Bitmap;

/** A side of a square, by which a road or river leaves it. */
public enum Edge {
    NORTH(0, -1),
    SOUTH(0, 1),
    EAST(1, 0),
    WEST(-1, 0);

    private final int across;
    private final int down;

    Edge(int across, int down) {
        this.across = across;
        this.down = down;
    }

    /** The edges that lower-case initials stand for, such as "ne". */
    static Set<Edge> lettered(String initials) {
        return where(edge -> initials.indexOf(edge.initial()) >= 0);
    }

    static String initialsOf(Set<Edge> edges) {
        return edges.stream().sorted().map(edge -> "" + edge.initial()).collect(Collectors.joining());
    }

    static Optional<Edge> named(String word) {
        return where(edge -> edge.name().equalsIgnoreCase(word)).stream().findFirst();
    }

    static Set<Edge> where(Predicate<Edge> test) {
        return Stream.of(values()).filter(test).collect(Collectors.toCollection(() -> EnumSet.noneOf(Edge.class)));
    }

    private char initial() {
        return Character.toLowerCase(name().charAt(0));
    }

    /** The square on the other side. */
    Square beyond(Square square) {
        return square.plus(across, down);
    }

    /** This edge and its opposite: those of a straight piece. */
    Set<Edge> axis() {
        return EnumSet.of(this, opposite());
    }

    /** The two edges that meet this one. */
    Set<Edge> flanks() {
        return where(edge -> !axis().contains(edge));
    }

    /** An edge along whose axis all of these lie. Empty if they are none, or turn a corner. */
    static Optional<Edge> headingOf(Set<Edge> edges) {
        return edges.stream().findFirst().filter(edge -> edge.axis().containsAll(edges));
    }

    /** The pixels of square art along this edge, from the top or the left. */
    int[] borderOf(Bitmap art) {
        int last = art.width() - 1;
        int line = across + down > 0 ? last : 0;
        return IntStream.rangeClosed(0, last)
                .map(i -> across == 0 ? art.pixel(i, line) : art.pixel(line, i))
                .toArray();
    }

    Edge opposite() {
        return switch (this) {
            case NORTH -> SOUTH;
            case SOUTH -> NORTH;
            case EAST -> WEST;
            case WEST -> EAST;
        };
    }
}
