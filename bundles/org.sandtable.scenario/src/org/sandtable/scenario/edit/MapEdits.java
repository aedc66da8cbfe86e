package org.sandtable.scenario.edit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.sandtable.model.BattleMap;
import org.sandtable.model.LegendEntry;
import org.sandtable.model.ModelPackage.Literals;
import org.sandtable.model.Square;
import org.sandtable.scenario.map.Piece;

/** Edits to the wargame's map. */
public final class MapEdits {
    private static final String SYMBOLS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789#$%&*+=?@";

    private MapEdits() {}

    /**
     * Paints squares. A terrain that the legend lacks is added to it, under a symbol that looks like it or its
     * initial, if one is free.
     *
     * @param stroke the name of each square's new terrain
     */
    public static Edit paint(BattleMap map, Map<Square, String> stroke) {
        var symbols = new HashMap<String, String>();
        var taken = new HashSet<String>();
        for (LegendEntry entry : map.getLegend()) {
            symbols.putIfAbsent(entry.getTerrain().getName(), entry.getSymbol());
            taken.add(entry.getSymbol());
        }
        var entries = new ArrayList<String>();
        var rows = new ArrayList<String>();
        for (String old : map.getRows()) {
            var row = new StringBuilder(old);
            for (int x = 0; x < row.length(); x++) {
                String terrain = stroke.get(new Square(x + 1, rows.size() + 1));
                if (terrain == null) {
                    continue;
                }
                if (!symbols.containsKey(terrain)) {
                    symbols.put(terrain, takeSymbol(terrain, taken));
                    entries.add(Layout.quote(symbols.get(terrain)) + " " + terrain);
                }
                row.replace(x, x + 1, symbols.get(terrain));
            }
            rows.add(Layout.quote(row.toString()));
        }
        var layout = new Layout(map);
        var changes = new ArrayList<>(layout.addBelow(map, Literals.BATTLE_MAP__LEGEND, entries));
        changes.addAll(layout.set(map, Literals.BATTLE_MAP__ROWS, rows));
        return new Edit("Paint the map", changes);
    }

    /** Takes out the entries that no square uses. */
    public static Edit tidyLegend(BattleMap map) {
        String used = String.join("", map.getRows());
        var layout = new Layout(map);
        List<Replacement> removals = map.getLegend().stream()
                .filter(entry -> !used.contains(entry.getSymbol()))
                .map(entry -> layout.remove(List.of(NodeModelUtils.getNode(entry))))
                .toList();
        // A legend without an entry would not parse.
        return new Edit("Tidy the Legend", removals.size() < map.getLegend().size() ? removals : List.of());
    }

    private static String takeSymbol(String terrain, Set<String> taken) {
        String symbol = IntStream.concat(
                        (Piece.symbolsFor(terrain) + terrain.charAt(0) + SYMBOLS).chars(),
                        IntStream.iterate('À', c -> c + 1))
                .mapToObj(Character::toString)
                .filter(candidate -> !taken.contains(candidate))
                .findFirst()
                .orElseThrow();
        taken.add(symbol);
        return symbol;
    }
}
