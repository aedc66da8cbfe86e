package org.sandtable.scenario.map;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sandtable.model.Square;
import org.sandtable.model.Terrain;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.Costs;
import org.sandtable.model.view.WargameScenario;

/** Open water and its shores. They are known by their art: a shore has the water's colour all along an edge. */
final class Coast {
    private final Sketch sketch;
    private final Terrain water;
    private final int colour;
    private final Map<Terrain, Waterline> shores = new LinkedHashMap<>();
    private final Map<Terrain, Waterline> waterlines = new HashMap<>();

    private Coast(Sketch sketch, Terrain water) {
        this.sketch = sketch;
        this.water = water;
        Map<Integer, Long> counts = new Bitmap(water)
                .pixels()
                .boxed()
                .collect(Collectors.groupingBy(pixel -> pixel, Collectors.counting()));
        colour =
                Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
        sketch.terrains()
                .filter(terrain -> sketch.isOrdinary(terrain) && terrain.getCost() != Costs.WATER)
                .filter(terrain -> waterlineOf(terrain).isShore())
                .forEach(shore -> shores.put(shore, waterlineOf(shore)));
    }

    static List<Coast> allIn(Sketch sketch) {
        return sketch.terrains()
                .filter(terrain -> sketch.isOrdinary(terrain) && terrain.getCost() == Costs.WATER)
                .map(water -> new Coast(sketch, water))
                .filter(coast -> coast.waterlineOf(coast.water).wet().size() == Edge.values().length)
                .toList();
    }

    private Waterline waterlineOf(Terrain terrain) {
        return waterlines.computeIfAbsent(terrain, unseen -> Waterline.of(new Bitmap(unseen), colour));
    }

    boolean isOf(Terrain terrain) {
        return terrain == water;
    }

    /** The terrain that takes a road across a shore, if this is one. */
    Optional<Terrain> rampOver(Terrain shore, Family road, Set<Edge> edges) {
        return Optional.ofNullable(shores.get(shore)).flatMap(line -> ramp(line, road, edges));
    }

    private Optional<Terrain> ramp(Waterline line, Family road, Set<Edge> edges) {
        List<Terrain> ramps =
                sketch.terrains().filter(terrain -> isRamp(terrain, road)).toList();
        return findOrTurn(
                ramps,
                (ramp, turn) -> turn.of(road.edgesOf(ramp)).containsAll(edges)
                        && turn.of(waterlineOf(ramp).dry()).equals(line.dry()));
    }

    private boolean isRamp(Terrain terrain, Family road) {
        return sketch.isOrdinary(terrain)
                && !road.has(terrain)
                && waterlineOf(terrain).dry().size() == 1
                && road.edgesOf(terrain).size() > 1;
    }

    /** Lays shores round the squares that the sketch has flooded or drained. */
    void mend(Kit kit) {
        List<Square> land = sketch.changes().keySet().stream()
                .filter(square -> isWater(square)
                        != sketch.formerlyAt(square).filter(this::holdsWater).isPresent())
                .flatMap(square -> Stream.concat(Stream.of(square), square.around().stream()))
                .distinct()
                .filter(square -> !isWater(square))
                .sorted(Square.ROW_BY_ROW)
                .toList();
        for (Square square : land) {
            sketch.at(square)
                    .filter(old -> sketch.isOrdinary(old) && old.getCost() != Costs.WATER && !Sketch.isSettlement(old))
                    .flatMap(old -> refit(old, Waterline.round(square, this::isWater), kit))
                    .ifPresent(terrain -> sketch.put(square, terrain));
        }
    }

    /** Beyond the map, things go on as they are at its edge. */
    private boolean isWater(Square square) {
        var nearest = new Square(
                Math.max(1, Math.min(square.column(), WargameScenario.COLUMNS)),
                Math.max(1, Math.min(square.row(), WargameScenario.ROWS)));
        return sketch.at(nearest).filter(this::holdsWater).isPresent();
    }

    /** A bridge over a stream is no part of the open water. */
    private boolean holdsWater(Terrain terrain) {
        return terrain == water
                || Bridges.isBridge(terrain) && !waterlineOf(terrain).wet().isEmpty();
    }

    /** Empty to leave the square as it is. */
    private Optional<Terrain> refit(Terrain old, Waterline wanted, Kit kit) {
        if (shores.containsKey(old)) {
            return shores.get(old).equals(wanted)
                    ? Optional.empty()
                    : shoreFor(wanted).or(sketch::ground);
        }
        Optional<Family> road = kit.families().stream()
                .filter(family -> family.edgesOf(old).size() > 1)
                .findFirst();
        if (road.isEmpty()) {
            return shoreFor(wanted);
        }
        Set<Edge> edges = road.get().edgesOf(old);
        return Optional.of(wanted)
                .filter(Waterline::isShore)
                .flatMap(line -> ramp(line, road.get(), edges))
                .or(() -> isRamp(old, road.get()) ? Optional.of(road.get().fit(edges)) : Optional.empty());
    }

    private Optional<Terrain> shoreFor(Waterline wanted) {
        List<Terrain> known = List.copyOf(shores.keySet());
        Optional<Terrain> shore = findOrTurn(
                        known, (each, turn) -> shores.get(each).turned(turn).equals(wanted))
                .or(() -> findOrTurn(
                        known, (each, turn) -> shores.get(each).turned(turn).passesFor(wanted)));
        shore.ifPresent(terrain -> shores.computeIfAbsent(terrain, this::waterlineOf));
        return shore;
    }

    /** One of these that fits as it is, or else a turned copy of one that would. */
    private Optional<Terrain> findOrTurn(List<Terrain> terrains, BiPredicate<Terrain, Turn> fits) {
        for (Turn turn : Turn.ALL) {
            for (Terrain terrain : terrains) {
                if (fits.test(terrain, turn)) {
                    return turn.equals(Turn.NONE)
                            ? Optional.of(terrain)
                            : sketch.make(terrain, turn.of(terrain.getName()), turn.of(new Bitmap(terrain)));
                }
            }
        }
        return Optional.empty();
    }
}
