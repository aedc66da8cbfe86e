package org.sandtable.scenario.map;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sandtable.model.BattleMap;
import org.sandtable.model.Square;
import org.sandtable.model.Terrain;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.Costs;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.model.view.WargameSlots;
import org.sandtable.scenario.art.Slot;
import org.sandtable.scenario.edit.ArtEdits;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.scenario.edit.MapEdits;

/** The map as a gesture would leave it, with any terrain that had to be made for it. Nothing is written yet. */
public final class Sketch {
    private static final Pattern SETTLEMENT = Pattern.compile("(?i).*(city|town|village|suburb|fort|farm).*");

    private final WargameScenario scenario;
    private final String label;
    private final Survey before;
    private final Map<Square, Terrain> changes = new HashMap<>();
    private final List<Terrain> made = new ArrayList<>();

    Sketch(Survey before, String label) {
        this.before = before;
        this.scenario = before.scenario();
        this.label = label;
    }

    /** The squares that differ from the scenario's. */
    public Map<Square, Terrain> changes() {
        return Collections.unmodifiableMap(changes);
    }

    /** The terrain that is not in the scenario yet. */
    public List<Terrain> made() {
        return List.copyOf(made);
    }

    public Edit edit() {
        BattleMap map = scenario.documents(BattleMap.class).findFirst().orElseThrow();
        var names = new HashMap<Square, String>();
        changes.forEach((square, terrain) -> names.put(square, terrain.getName()));
        Stream<Edit> additions = made.stream()
                .sorted(Comparator.comparingInt(Terrain::getSlot))
                .map(terrain -> ArtEdits.add(scenario, terrain));
        return Edit.of(
                label,
                Stream.concat(additions, Stream.of(MapEdits.paint(map, names))).toList());
    }

    boolean contains(Square square) {
        return scenario.contains(square);
    }

    Optional<Terrain> at(Square square) {
        return Optional.ofNullable(changes.get(square)).or(() -> before.at(square));
    }

    Optional<Terrain> formerlyAt(Square square) {
        return before.at(square);
    }

    void put(Square square, Terrain terrain) {
        if (before.at(square).equals(Optional.of(terrain))) {
            changes.remove(square);
        } else if (contains(square)) {
            changes.put(square, terrain);
        }
    }

    Stream<Terrain> terrains() {
        return Stream.concat(before.terrains().stream(), made().stream());
    }

    /** What lies under everything else: the first terrain that is ordinary, dry and no piece of a road. */
    Optional<Terrain> ground() {
        return terrains()
                .filter(terrain -> isOrdinary(terrain) && terrain.getCost() < Costs.IMPASSABLE)
                .filter(terrain -> Piece.of(terrain).isEmpty())
                .findFirst();
    }

    /** Whether its slot is not reserved. */
    boolean isOrdinary(Terrain terrain) {
        return Slot.of(terrain).meaning(scenario).isEmpty();
    }

    /** Whether roads and rivers run into it rather than over it. */
    static boolean isSettlement(Terrain terrain) {
        return WargameSlots.holder(terrain.getSlot()).isPresent()
                || SETTLEMENT.matcher(terrain.getName()).matches();
    }

    boolean isFree(int slot) {
        return scenario.terrain(slot).isEmpty() && made.stream().noneMatch(terrain -> terrain.getSlot() == slot);
    }

    /** A new terrain with the effects of a model, if an ordinary slot is free. */
    Optional<Terrain> make(Terrain model, String name, Bitmap art) {
        return Slot.of(model).ordinaryLike(scenario).stream()
                .map(Slot::number)
                .filter(this::isFree)
                .findFirst()
                .map(slot -> make(slot, model, name, art));
    }

    Terrain make(int slot, Terrain model, String wish, Bitmap art) {
        String name = wish;
        for (int number = 2; isTaken(name); number++) {
            name = wish + "_" + number;
        }
        var terrain = (Terrain) new Slot(Slot.Kind.TERRAIN, slot).copyOf(model, name, art);
        made.add(terrain);
        return terrain;
    }

    private boolean isTaken(String name) {
        return Stream.concat(scenario.artworks(Terrain.class), made.stream())
                .anyMatch(terrain -> terrain.getName().equalsIgnoreCase(name));
    }
}
