package org.sandtable.scenario.map;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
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
    private final Map<Square, Terrain> before = new LinkedHashMap<>();
    private final Map<Square, Terrain> changes = new HashMap<>();
    private final List<Terrain> terrains = new ArrayList<>();
    private final List<Terrain> made = new ArrayList<>();

    Sketch(WargameScenario scenario, String label) {
        this.scenario = scenario;
        this.label = label;
        scenario.squares().forEach(square -> scenario.findTerrain(square).ifPresent(old -> before.put(square, old)));
        terrains.addAll(paintable(scenario));
    }

    /** The terrain that belongs on a map and is fit to be drawn, by slot. */
    public static List<Terrain> paintable(WargameScenario scenario) {
        int size = scenario.iconSize();
        return scenario.artworks(Terrain.class)
                .filter(terrain -> terrain.getSlot() != WargameSlots.EXPLOSION)
                .filter(terrain -> {
                    var art = new Bitmap(terrain);
                    return art.height() == size && art.width() == size && art.isSound();
                })
                .sorted(Comparator.comparingInt(Terrain::getSlot))
                .toList();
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

    /** Empty off the map, and where an error hides the terrain. */
    Optional<Terrain> at(Square square) {
        return Optional.ofNullable(changes.getOrDefault(square, before.get(square)))
                .filter(terrains::contains);
    }

    Optional<Terrain> formerlyAt(Square square) {
        return Optional.ofNullable(before.get(square)).filter(terrains::contains);
    }

    void put(Square square, Terrain terrain) {
        if (before.get(square) == terrain) {
            changes.remove(square);
        } else if (contains(square)) {
            changes.put(square, terrain);
        }
    }

    Stream<Terrain> terrains() {
        return List.copyOf(terrains).stream();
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
        terrains.add(terrain);
        return terrain;
    }

    private boolean isTaken(String name) {
        return Stream.concat(scenario.artworks(Terrain.class), made.stream())
                .anyMatch(terrain -> terrain.getName().equalsIgnoreCase(name));
    }
}
