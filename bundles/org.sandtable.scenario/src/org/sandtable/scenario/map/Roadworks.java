package org.sandtable.scenario.map;

import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.sandtable.model.Square;
import org.sandtable.model.Terrain;
import org.sandtable.model.view.Costs;

/** Lays one family's road or river along a route, and joins it to what is there. */
final class Roadworks {
    private final Sketch sketch;
    private final Family family;
    private final Kit kit;

    Roadworks(Kit kit, Family family) {
        this.sketch = kit.sketch();
        this.family = family;
        this.kit = kit;
    }

    /**
     * Only the steps of the route are joined, so a road can run beside another without merging with it.
     *
     * @param route each square shares an edge with the next
     * @param alone the piece for a square that joins nothing
     */
    void lay(List<Square> route, Terrain alone) {
        var steps = new LinkedHashMap<Square, Set<Edge>>();
        route.forEach(square -> steps.put(square, EnumSet.noneOf(Edge.class)));
        for (int i = 1; i < route.size(); i++) {
            for (Edge edge : Edge.values()) {
                if (edge.beyond(route.get(i - 1)).equals(route.get(i))) {
                    steps.get(route.get(i - 1)).add(edge);
                    steps.get(route.get(i)).add(edge.opposite());
                }
            }
        }
        // All is planned from the map as it was, before any of it changes.
        var plan = new LinkedHashMap<Square, Set<Edge>>();
        steps.forEach((square, own) -> {
            plan.computeIfAbsent(square, this::joinedEdges).addAll(own);
            for (Edge edge : junctions(square, own, steps.keySet())) {
                plan.get(square).add(edge);
                if (isPiece(edge.beyond(square))) {
                    plan.computeIfAbsent(edge.beyond(square), this::joinedEdges).add(edge.opposite());
                }
            }
        });
        plan.forEach((square, edges) -> build(square, edges.isEmpty() ? family.edgesOf(alone) : edges));
    }

    /** Shuts the pieces beside a square that they no longer lead on to. A dead end stays as it is. */
    void closeOff(Square square) {
        for (Edge edge : Edge.values()) {
            Square next = edge.beyond(square);
            if (isPiece(next)
                    && edgesAt(next).contains(edge.opposite())
                    && joinedEdges(next).size() > 1) {
                build(next, joinedEdges(next));
            }
        }
    }

    /** Where a square of the route meets the road that is not on it. Only an end of the route reaches out. */
    private Set<Edge> junctions(Square square, Set<Edge> steps, Set<Square> route) {
        Set<Edge> outward = Edge.where(edge -> !route.contains(edge.beyond(square)));
        Set<Edge> met = Edge.where(
                edge -> outward.contains(edge) && edgesAt(edge.beyond(square)).contains(edge.opposite()));
        if (steps.size() > 1 || !edgesAt(square).isEmpty() || isSettlement(square)) {
            return met;
        }
        Set<Edge> ahead = Edge.where(edge -> outward.contains(edge)
                && isPiece(edge.beyond(square))
                && (steps.isEmpty() || steps.contains(edge.opposite())));
        // A loose end is a likelier aim than the side of a road that passes by.
        ahead.stream()
                .filter(edge -> joinedEdges(edge.beyond(square)).size() <= 1)
                .forEach(met::add);
        return met.isEmpty() ? ahead : met;
    }

    /** The edges of a square that lead somewhere. The others are stubs, which a new piece need not have. */
    private Set<Edge> joinedEdges(Square square) {
        Set<Edge> open = edgesAt(square);
        return Edge.where(edge -> open.contains(edge) && goesOn(square, edge));
    }

    private boolean goesOn(Square square, Edge edge) {
        Square next = edge.beyond(square);
        return !sketch.contains(next)
                || isSettlement(next)
                || edgesAt(next).contains(edge.opposite())
                || family.isRiver()
                        && sketch.at(next).filter(Roadworks::isWater).isPresent();
    }

    private Set<Edge> edgesAt(Square square) {
        return sketch.at(square).map(this::edgesOf).orElse(Set.of());
    }

    private Set<Edge> edgesOf(Terrain terrain) {
        if (Bridges.isBridge(terrain)) {
            return kit.bridges()
                    .headingOf(terrain)
                    .map(road -> family.isRiver() ? road.flanks() : road.axis())
                    .orElse(EnumSet.allOf(Edge.class));
        }
        return isWater(terrain) && !family.has(terrain) ? Set.of() : family.edgesOf(terrain);
    }

    private boolean isPiece(Square square) {
        return sketch.at(square).filter(family::has).isPresent();
    }

    private boolean isSettlement(Square square) {
        return !isPiece(square)
                && sketch.at(square).filter(Sketch::isSettlement).isPresent();
    }

    private static boolean isWater(Terrain terrain) {
        return terrain.getCost() == Costs.WATER;
    }

    private void build(Square square, Set<Edge> edges) {
        // A road that stops at the edge of the map is taken to leave it.
        Set<Edge> open = Edge.headingOf(edges)
                .filter(heading -> !sketch.contains(heading.opposite().beyond(square)))
                .map(Edge::axis)
                .orElse(edges);
        Terrain terrain = sketch.at(square)
                .filter(under -> !family.has(under))
                .flatMap(under -> over(under, open))
                .orElseGet(() -> family.fit(open));
        sketch.put(square, terrain);
    }

    /** What a square of other terrain becomes, if that is not simply a piece. */
    private Optional<Terrain> over(Terrain under, Set<Edge> edges) {
        if (Sketch.isSettlement(under)
                || Bridges.isBridge(under)
                || edgesOf(under).containsAll(edges)) {
            return Optional.of(under);
        }
        Optional<Family> crossed = kit.familyOf(under);
        Optional<Edge> itsHeading = crossed.flatMap(other -> Edge.headingOf(other.edgesOf(under)));
        Optional<Edge> heading = Edge.headingOf(edges)
                .filter(own -> itsHeading.filter(own.axis()::contains).isEmpty());
        boolean wet = isWater(under) || crossed.filter(Family::isRiver).isPresent();
        if (family.isRiver()) {
            return isWater(under)
                    ? Optional.of(under)
                    : itsHeading.filter(road -> !wet && heading.isPresent()).flatMap(kit.bridges()::along);
        }
        // Water that cannot be bridged is not paved over.
        return wet
                ? heading.flatMap(kit.bridges()::along).or(() -> Optional.of(under))
                : kit.coasts().stream()
                        .flatMap(coast -> coast.rampOver(under, family, edges).stream())
                        .findFirst();
    }
}
