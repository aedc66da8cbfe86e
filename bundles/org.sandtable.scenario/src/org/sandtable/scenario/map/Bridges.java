package org.sandtable.scenario.map;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sandtable.model.Terrain;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.WargameSlots;

/** The two bridges that a scenario can have, and which way each carries a road. */
final class Bridges {
    private final Sketch sketch;
    private final List<Family> families;

    Bridges(Sketch sketch, List<Family> families) {
        this.sketch = sketch;
        this.families = families;
    }

    /** Whole or blown. */
    static boolean isBridge(Terrain terrain) {
        return WargameSlots.isBridge(terrain.getSlot()) || WargameSlots.isBlownBridge(terrain.getSlot());
    }

    /** The way that the road runs, by the bridge's name or else by its art. Empty if neither tells. */
    Optional<Edge> headingOf(Terrain bridge) {
        return Piece.of(bridge).flatMap(piece -> Edge.headingOf(piece.edges())).or(() -> families.stream()
                .filter(family -> !family.isRiver())
                .flatMap(road -> Edge.headingOf(road.edgesOf(bridge)).stream())
                .findFirst());
    }

    /** A bridge for a road that runs this way. If the only one runs the other way, a turned copy of it is made. */
    Optional<Terrain> along(Edge heading) {
        List<Terrain> whole = sketch.terrains()
                .filter(terrain -> WargameSlots.isBridge(terrain.getSlot())
                        && blown(terrain).isPresent())
                .toList();
        return whole.stream()
                .filter(bridge ->
                        headingOf(bridge).map(heading.axis()::contains).orElse(true))
                .findFirst()
                .or(() -> whole.stream().findFirst().flatMap(bridge -> turn(bridge, heading)));
    }

    private Optional<Terrain> blown(Terrain bridge) {
        return sketch.terrains()
                .filter(terrain -> terrain.getSlot() == partnerOf(bridge.getSlot()))
                .findFirst();
    }

    private Optional<Terrain> turn(Terrain bridge, Edge heading) {
        return IntStream.rangeClosed(1, WargameSlots.OBSTRUCTION)
                .filter(slot -> WargameSlots.isBridge(slot) && sketch.isFree(slot) && sketch.isFree(partnerOf(slot)))
                .boxed()
                .findFirst()
                .map(slot -> {
                    turnInto(partnerOf(slot), blown(bridge).orElseThrow(), heading);
                    return turnInto(slot, bridge, heading);
                });
    }

    private Terrain turnInto(int slot, Terrain model, Edge heading) {
        return sketch.make(slot, model, Piece.nameLike(model, heading.axis()), Turn.CROSSWISE.of(new Bitmap(model)));
    }

    private static int partnerOf(int slot) {
        return WargameSlots.partner(slot).orElseThrow();
    }
}
