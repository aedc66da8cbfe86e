package org.sandtable.scenario.map;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sandtable.model.Square;
import org.sandtable.model.Terrain;

/**
 * A rectangle of terrain picked up from a map. It holds names, and so outlives the model that it came from.
 *
 * @param names by square, with the stamp's own top left at [0, 0]
 */
public record Stamp(int columns, int rows, Map<Square, String> names) {
    public static Stamp pickUp(Survey survey, Square corner, Square opposite) {
        List<Square> squares = corner.through(opposite).toList();
        Square first = squares.get(0);
        var names = new HashMap<Square, String>();
        for (Square square : squares) {
            survey.at(square)
                    .ifPresent(terrain -> names.put(square.plus(-first.column(), -first.row()), terrain.getName()));
        }
        Square last = squares.get(squares.size() - 1);
        return new Stamp(last.column() - first.column() + 1, last.row() - first.row() + 1, Map.copyOf(names));
    }

    /**
     * Stamps with the top left on the first square, and side by side from there wherever the others lead. What hangs
     * over the edge is lost, and so is terrain that has since been renamed or deleted.
     */
    public Sketch along(Survey survey, List<Square> route) {
        var sketch = new Sketch(survey, "Stamp");
        var terrains = new HashMap<String, Terrain>();
        sketch.terrains().forEach(terrain -> terrains.putIfAbsent(terrain.getName(), terrain));
        Square first = route.get(0);
        for (Square square : route) {
            int left = square.column() - Math.floorMod(square.column() - first.column(), columns);
            int top = square.row() - Math.floorMod(square.row() - first.row(), rows);
            names.forEach((place, name) -> {
                if (terrains.containsKey(name)) {
                    sketch.put(place.plus(left, top), terrains.get(name));
                }
            });
        }
        return sketch;
    }
}
