package org.sandtable.exchange;

import com.google.common.collect.Maps;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.sandtable.model.BattleMap;
import org.sandtable.model.Square;
import org.sandtable.model.Terrain;
import org.sandtable.model.text.SourceException;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.scenario.art.Slot;
import org.sandtable.scenario.edit.FreshNames;
import org.sandtable.scenario.edit.MapEdits;
import org.sandtable.scenario.syntax.Wording;

/** Lays a grid of any size on the wargame's map, and makes terrain of the tiles that it uses. */
final class MapImport {
    /** A grid, counted from 0. */
    interface Cells {
        /** The name of a cell's terrain; empty for an empty cell. */
        Optional<String> terrainAt(int x, int y) throws SourceException;
    }

    private final Draft draft;
    private final WargameScenario scenario;
    private final Inks inks;
    private final FreshNames names;
    private final Map<List<String>, String> known = new HashMap<>();
    private final Map<String, List<String>> added = new LinkedHashMap<>();
    private boolean scaled;

    MapImport(Draft draft) throws SourceException {
        this.draft = draft;
        scenario = draft.wargame();
        inks = new Inks(scenario);
        names = new FreshNames(scenario, Terrain.class);
        scenario.artworks(Terrain.class)
                .forEach(terrain -> known.putIfAbsent(
                        terrain.getRows().stream()
                                .map(row -> row.toUpperCase(Locale.ROOT))
                                .toList(),
                        terrain.getName()));
    }

    /** A tile at the size of a square. */
    Pixels fit(Pixels tile) {
        int size = scenario.iconSize();
        scaled |= tile.width() != size || tile.height() != size;
        return tile.scaled(size, size);
    }

    /** The name of the terrain that looks like a tile. If there is none yet, {@link #lay} will add it. */
    String terrainLike(Pixels tile, String wish) {
        return known.computeIfAbsent(inks.rowsOf(fit(tile)), rows -> {
            String name = names.take(wish);
            added.put(name, rows);
            return name;
        });
    }

    void lay(int columns, int rows, Cells cells) throws SourceException {
        Square corner = corner(columns, rows, cells);
        var stroke = new HashMap<Square, String>();
        for (Square square : scenario.squares()) {
            int x = corner.column() + square.column() - 2;
            int y = corner.row() + square.row() - 2;
            if (x < columns && y < rows) {
                cells.terrainAt(x, y).ifPresent(terrain -> stroke.put(square, terrain));
            }
        }
        if (stroke.isEmpty()) {
            throw draft.source().refusal("There are no tiles in this part of the map");
        }
        addTerrain();
        BattleMap map = scenario.documents(BattleMap.class).findFirst().orElseThrow();
        draft.add(MapEdits.paint(map, stroke), "Painted " + Wording.count(stroke.size(), "square") + " of the map");
        int empty = scenario.squares().size() - stroke.size();
        if (empty > 0) {
            draft.warn(
                    1, "This file has nothing for " + Wording.count(empty, "square") + ", where the old terrain stays");
        }
    }

    private Square corner(int columns, int rows, Cells cells) throws SourceException {
        var last = new Square(Math.max(1, columns - scenario.columns() + 1), Math.max(1, rows - scenario.rows() + 1));
        var first = new Square(1, 1);
        Square corner = draft.crop().orElse(first);
        boolean unsettled = draft.crop().isEmpty() && !last.equals(first);
        if (unsettled || corner.column() > last.column() || corner.row() > last.row()) {
            String sizes = "This map is %s by %s, and a battlefield is %s by %s"
                    .formatted(columns, rows, scenario.columns(), scenario.rows());
            String advice = "give its top left square with --crop, from 1,1 to " + last.column() + "," + last.row();
            throw new MapTooLarge(
                    draft.source().refusal(sizes + "; " + advice).problem(),
                    columns,
                    rows,
                    overview(columns, rows, cells));
        }
        return corner;
    }

    private Map<Square, Bitmap> overview(int columns, int rows, Cells cells) {
        if ((long) columns * rows > MapTooLarge.MOST_SHOWN) {
            return Map.of();
        }
        var chosen = new HashMap<Square, String>();
        for (Square square : new Square(1, 1).through(new Square(columns, rows)).toList()) {
            try {
                cells.terrainAt(square.column() - 1, square.row() - 1).ifPresent(name -> chosen.put(square, name));
            } catch (SourceException faultyTile) {
                // It is reported if the part that the user picks has it.
            }
        }
        var art = new HashMap<String, Bitmap>();
        scenario.artworks(Terrain.class).forEach(terrain -> art.put(terrain.getName(), new Bitmap(terrain)));
        added.forEach((name, pixels) -> art.put(name, new Bitmap(pixels)));
        return Map.copyOf(Maps.transformValues(chosen, art::get));
    }

    private void addTerrain() throws SourceException {
        List<Slot> free = IconImport.freeSlots(Slot.Kind.TERRAIN, scenario);
        if (added.size() > free.size()) {
            String counts = "This part of the map has %s, and the scenario has %s"
                    .formatted(
                            Wording.count(added.size(), "new tile"), Wording.count(free.size(), "free terrain slot"));
            throw draft.source().refusal(counts + "; use fewer tiles, or delete terrain that is not needed");
        }
        var slots = free.iterator();
        added.forEach((name, rows) -> IconImport.create(slots.next(), name, rows, draft));
        if (scaled) {
            draft.warn(1, "The tiles were scaled to " + scenario.iconSize() + " by " + scenario.iconSize());
        }
        inks.report(draft);
    }
}
