package org.sandtable.scenario.map;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sandtable.model.Square;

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

    static Optional<Edge> named(String word) {
        return where(edge -> edge.name().equalsIgnoreCase(word)).stream().findFirst();
    }

    static Set<Edge> where(Predicate<Edge> test) {
        return Stream.of(values()).filter(test).collect(Collectors.toCollection(() -> EnumSet.noneOf(Edge.class)));
    }

    char initial() {
        return Character.toLowerCase(name().charAt(0));
    }

    /** The square on the other side. */
    Square beyond(Square square) {
        return square.plus(across, down);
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
