package org.sandtable.scenario.map;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.sandtable.model.Terrain;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.Costs;

/** The pieces of one kind of road or river. At least one is straight, and the rest can be made from that. */
final class Family {
    private static final Pattern WATERWAY = Pattern.compile(".*(river|stream|brook|creek|canal).*");

    /** How many pixels in the middle of an edge show whether a road leaves by it. */
    private static final int GAUGE = 4;

    private final Sketch sketch;
    private final List<Piece> pieces;
    private final Bitmap northSouth;
    private final Bitmap eastWest;

    private Family(Sketch sketch, List<Piece> pieces) {
        this.sketch = sketch;
        this.pieces = new ArrayList<>(pieces);
        northSouth = straightArt(Edge.NORTH, Edge.EAST);
        eastWest = straightArt(Edge.EAST, Edge.NORTH);
    }

    static List<Family> allIn(Sketch sketch) {
        Map<String, List<Piece>> byName = sketch.terrains()
                .filter(sketch::isOrdinary)
                .flatMap(terrain -> Piece.of(terrain).stream())
                .collect(Collectors.groupingBy(Piece::family, LinkedHashMap::new, Collectors.toList()));
        return byName.values().stream()
                .filter(pieces -> pieces.stream().anyMatch(Family::isStraight))
                .map(pieces -> new Family(sketch, pieces))
                .toList();
    }

    private static boolean isStraight(Piece piece) {
        return piece.edges().size() == 2 && Edge.headingOf(piece.edges()).isPresent();
    }

    private Bitmap straightArt(Edge heading, Edge other) {
        return exactly(heading.axis())
                .map(Bitmap::new)
                .orElseGet(
                        () -> Turn.CROSSWISE.of(new Bitmap(exactly(other.axis()).orElseThrow())));
    }

    private Terrain model() {
        return pieces.stream()
                .filter(Family::isStraight)
                .findFirst()
                .orElseThrow()
                .terrain();
    }

    boolean isRiver() {
        return model().getCost() == Costs.WATER
                || WATERWAY.matcher(pieces.get(0).family()).matches();
    }

    boolean has(Terrain terrain) {
        return pieces.stream().anyMatch(piece -> piece.terrain() == terrain);
    }

    /** The edges by which this road leaves a terrain: a piece's by its name, and any other's by its art. */
    Set<Edge> edgesOf(Terrain terrain) {
        if (has(terrain)) {
            return Piece.of(terrain).orElseThrow().edges();
        }
        var art = new Bitmap(terrain);
        return Edge.where(edge -> Arrays.equals(middle(art, edge), middle(straight(edge, true), edge))
                && !Arrays.equals(middle(art, edge), middle(straight(edge, false), edge)));
    }

    private static int[] middle(Bitmap art, Edge edge) {
        int start = (art.width() - GAUGE) / 2;
        return Arrays.copyOfRange(edge.borderOf(art), start, start + GAUGE);
    }

    /** The straight piece that leaves by an edge, or the one that does not. */
    private Bitmap straight(Edge edge, boolean open) {
        return Edge.NORTH.axis().contains(edge) == open ? northSouth : eastWest;
    }

    /** The piece that leaves by these edges. One that is missing is made, or the nearest stands in for it. */
    Terrain fit(Set<Edge> edges) {
        return exactly(edges)
                .or(() -> edges.size() == 1
                        ? Optional.of(fit(edges.iterator().next().axis()))
                        : make(edges))
                .orElseGet(() -> nearest(edges));
    }

    private Optional<Terrain> exactly(Set<Edge> edges) {
        return pieces.stream()
                .filter(piece -> piece.edges().equals(edges))
                .map(Piece::terrain)
                .findFirst();
    }

    /** Mitres the straight pieces together: each edge brings the triangle between itself and the centre. */
    private Optional<Terrain> make(Set<Edge> edges) {
        int size = northSouth.width();
        Bitmap art = Bitmap.of(size, size, (x, y) -> {
            int across = 2 * x + 1 - size;
            int down = 2 * y + 1 - size;
            Edge nearest = Math.abs(down) > Math.abs(across)
                    ? down < 0 ? Edge.NORTH : Edge.SOUTH
                    : across < 0 ? Edge.WEST : Edge.EAST;
            return straight(nearest, edges.contains(nearest)).pixel(x, y);
        });
        Optional<Terrain> made = sketch.make(model(), Piece.nameLike(model(), edges), art);
        made.flatMap(Piece::of).ifPresent(pieces::add);
        return made;
    }

    /** A stub too many is better than a gap. */
    private Terrain nearest(Set<Edge> edges) {
        Comparator<Piece> byGaps = Comparator.comparingLong(piece ->
                edges.stream().filter(edge -> !piece.edges().contains(edge)).count());
        return Collections.min(
                        pieces, byGaps.thenComparingInt(piece -> piece.edges().size()))
                .terrain();
    }
}
