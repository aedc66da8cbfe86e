package org.sandtable.scenario.map;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sandtable.model.view.Bitmap;

/** One of the eight ways to lay a square piece down: mirrored in its diagonal or not, and then flipped. */
record Turn(boolean transposed, boolean leftToRight, boolean topToBottom) {
    static final Turn NONE = new Turn(false, false, false);

    /** What runs north and south comes to run east and west. */
    static final Turn CROSSWISE = new Turn(true, false, false);

    /** None comes first, and then those that keep the art upright. */
    static final List<Turn> ALL = IntStream.range(0, 8)
            .mapToObj(bits -> new Turn((bits & 4) != 0, (bits & 1) != 0, (bits & 2) != 0))
            .toList();

    Bitmap of(Bitmap art) {
        int last = art.width() - 1;
        return Bitmap.of(art.width(), art.height(), (column, row) -> {
            int x = leftToRight ? last - column : column;
            int y = topToBottom ? last - row : row;
            return transposed ? art.pixel(y, x) : art.pixel(x, y);
        });
    }

    /** Where an edge ends up. */
    Edge of(Edge edge) {
        Edge turned = !transposed
                ? edge
                : switch (edge) {
                    case NORTH -> Edge.WEST;
                    case WEST -> Edge.NORTH;
                    case SOUTH -> Edge.EAST;
                    case EAST -> Edge.SOUTH;
                };
        boolean flipped = Edge.EAST.axis().contains(turned) ? leftToRight : topToBottom;
        return flipped ? turned.opposite() : turned;
    }

    Set<Edge> of(Set<Edge> edges) {
        return edges.stream().map(this::of).collect(Collectors.toSet());
    }

    /** A name with its points of the compass turned too. */
    String of(String name) {
        return Stream.of(name.split("_"))
                .map(word -> Edge.named(word)
                        .map(edge -> of(edge).name().toLowerCase(Locale.ROOT))
                        .orElse(word))
                .collect(Collectors.joining("_"));
    }
}
