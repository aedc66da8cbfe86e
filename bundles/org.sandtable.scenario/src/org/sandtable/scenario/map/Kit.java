package org.sandtable.scenario.map;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sandtable.model.Terrain;

/** A scenario's terrain, sorted by how it joins up. */
record Kit(Sketch sketch, List<Family> families, Bridges bridges, List<Coast> coasts) {
    static Kit of(Sketch sketch) {
        List<Family> families = Family.allIn(sketch);
        return new Kit(sketch, families, new Bridges(sketch, families), Coast.allIn(sketch));
    }

    Optional<Family> familyOf(Terrain terrain) {
        return families.stream().filter(family -> family.has(terrain)).findFirst();
    }

    Stream<Family> roads() {
        return families.stream().filter(family -> !family.isRiver());
    }
}
