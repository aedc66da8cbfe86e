package org.sandtable.scenario.map;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sandtable.model.Square;
import org.sandtable.model.Terrain;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.model.view.WargameSlots;

/** A scenario's map and terrain, read once for all the sketches of a stroke. */
public final class Survey {
    private final WargameScenario scenario;
    private final List<Terrain> terrains;
    private final Map<Square, Terrain> ground = new HashMap<>();

    public Survey(WargameScenario scenario) {
        this.scenario = scenario;
        terrains = scenario.artworks(Terrain.class)
                .filter(terrain -> terrain.getSlot() != WargameSlots.EXPLOSION && isSound(new Bitmap(terrain)))
                .sorted(Comparator.comparingInt(Terrain::getSlot))
                .toList();
        for (Square square : scenario.squares()) {
            scenario.findTerrain(square).filter(terrains::contains).ifPresent(terrain -> ground.put(square, terrain));
        }
    }

    private boolean isSound(Bitmap art) {
        return art.height() == scenario.iconSize() && art.width() == scenario.iconSize() && art.isSound();
    }

    WargameScenario scenario() {
        return scenario;
    }

    /** The terrain that belongs on a map and is fit to be drawn, by slot. */
    public List<Terrain> terrains() {
        return terrains;
    }

    /** Empty off the map, and where an error hides the terrain. */
    public Optional<Terrain> at(Square square) {
        return Optional.ofNullable(ground.get(square));
    }
}
