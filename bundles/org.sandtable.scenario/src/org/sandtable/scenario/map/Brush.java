package org.sandtable.scenario.map;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sandtable.model.Square;
import org.sandtable.model.Terrain;
import org.sandtable.model.view.Costs;
import org.sandtable.scenario.edit.Shapes;

/**
 * Paints one terrain.
 *
 * @param joins whether roads and rivers join up, bridges appear where they cross, and water gets its shores
 */
public record Brush(Survey survey, Terrain terrain, boolean joins) {
    /** Whether a stroke must step across edges, never corners, to hold together. */
    public boolean drawsLines() {
        return joins && (terrain.getCost() == Costs.WATER || Piece.of(terrain).isPresent());
    }

    /** @param route in the order drawn */
    public Sketch along(List<Square> route) {
        Kit kit = Kit.of(newSketch());
        Optional<Family> family = kit.familyOf(terrain).filter(any -> joins);
        if (family.isEmpty()) {
            return cover(kit, route);
        }
        new Roadworks(kit, family.get()).lay(route, terrain);
        return kit.sketch();
    }

    /** The border of the rectangle that has these two for opposite corners. */
    public Sketch round(Square corner, Square opposite) {
        var second = new Square(opposite.column(), corner.row());
        var fourth = new Square(corner.column(), opposite.row());
        return along(Stream.of(
                        Shapes.line(corner, second),
                        Shapes.line(second, opposite),
                        Shapes.line(opposite, fourth),
                        Shapes.line(fourth, corner))
                .flatMap(List::stream)
                .toList());
    }

    /** An area has no direction, so a piece of road is laid in it just as it is. */
    public Sketch over(List<Square> area) {
        return cover(Kit.of(newSketch()), area);
    }

    public Sketch everywhere() {
        var sketch = new Sketch(survey, "Fill the Map");
        survey.scenario().squares().forEach(square -> sketch.put(square, terrain));
        return sketch;
    }

    private Sketch newSketch() {
        return new Sketch(survey, "Paint " + Piece.kindOf(terrain));
    }

    private Sketch cover(Kit kit, List<Square> squares) {
        Sketch sketch = kit.sketch();
        squares.forEach(square -> sketch.put(square, terrain));
        if (!joins) {
            return sketch;
        }
        if (kit.coasts().stream().anyMatch(coast -> coast.isOf(terrain))) {
            squares.forEach(square -> keepRoadOpen(kit, square));
        }
        if (sketch.ground().equals(Optional.of(terrain))) {
            List<Square> cleared =
                    squares.stream().filter(sketch.changes()::containsKey).toList();
            kit.families().forEach(family -> cleared.forEach(new Roadworks(kit, family)::closeOff));
        }
        kit.coasts().forEach(coast -> coast.mend(kit));
        return sketch;
    }

    /** Water that is drawn across a straight road goes under it. */
    private static void keepRoadOpen(Kit kit, Square square) {
        Sketch sketch = kit.sketch();
        sketch.formerlyAt(square)
                .flatMap(old -> Bridges.isBridge(old) ? Optional.of(old) : bridgeFor(kit, square, old))
                .ifPresent(bridge -> sketch.put(square, bridge));
    }

    private static Optional<Terrain> bridgeFor(Kit kit, Square square, Terrain old) {
        return kit.roads()
                .flatMap(road -> Edge.headingOf(road.edgesOf(old)).stream())
                .filter(heading -> heading.flanks().stream().anyMatch(flank -> kit.sketch()
                        .at(flank.beyond(square))
                        .filter(beside -> beside.getCost() == Costs.WATER)
                        .isPresent()))
                .findFirst()
                .flatMap(kit.bridges()::along);
    }
}
