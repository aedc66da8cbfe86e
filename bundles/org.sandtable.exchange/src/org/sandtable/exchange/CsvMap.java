package org.sandtable.exchange;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.sandtable.model.BattleMap;
import org.sandtable.model.LegendEntry;
import org.sandtable.model.Terrain;
import org.sandtable.model.text.SourceException;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.scenario.syntax.Wording;

/** A spreadsheet with a cell for each square: a symbol of the legend, a terrain's name or a number. */
final class CsvMap {
    /** How Tiled exports a square without a tile. */
    private static final int NO_TILE = -1;

    private final Draft draft;
    private final WargameScenario scenario;
    private OptionalInt flippedLine = OptionalInt.empty();

    CsvMap(Draft draft) throws SourceException {
        this.draft = draft;
        scenario = draft.wargame();
    }

    void read(List<CsvRow> all) throws SourceException {
        List<CsvRow> rows = all.stream().dropWhile(this::isTitle).toList();
        if (rows.isEmpty()) {
            throw draft.source()
                    .refusal(
                            "This is neither a map, with a cell for each square, nor forces. " + CsvForces.HEADER_HINT);
        }
        for (CsvRow row : rows) {
            row.requireWidthOf(rows.get(0));
        }
        int left = rows.stream().mapToInt(CsvRow::start).min().orElseThrow();
        int right = rows.stream().mapToInt(CsvRow::end).max().orElseThrow();
        var grid = new ArrayList<List<Optional<String>>>();
        for (CsvRow row : rows) {
            var terrain = new ArrayList<Optional<String>>();
            for (int x = left; x < right; x++) {
                terrain.add(terrainAt(row, x));
            }
            grid.add(terrain);
        }
        new MapImport(draft)
                .lay(right - left, rows.size(), (x, y) -> grid.get(y).get(x));
        flippedLine.ifPresent(line -> draft.warn(line, "Tiles that Tiled had flipped or turned were laid plain"));
    }

    private boolean isTitle(CsvRow row) {
        return row.cells().stream().noneMatch(cell -> named(cell).isPresent()) && row.filled() <= 2;
    }

    private Optional<String> terrainAt(CsvRow row, int x) throws SourceException {
        if (x >= row.end() || row.cells().get(x).isEmpty()) {
            throw row.refusal("Cell " + (x + 1) + " of this row is empty, and every square needs a terrain");
        }
        String cell = row.cells().get(x);
        Optional<Integer> number = tileNumber(cell);
        if (number.isPresent() && number.get() == NO_TILE) {
            return Optional.empty();
        }
        if (number.isPresent() && draft.slot().isPresent()) {
            int tile = number.get() & TiledImport.NUMBER;
            if (tile != number.get() && flippedLine.isEmpty()) {
                flippedLine = OptionalInt.of(row.line());
            }
            int slot = tile + draft.slot().get();
            return Optional.of(scenario.terrain(slot)
                    .orElseThrow(() -> row.refusal(cell + " stands for terrain slot " + slot + ", which is empty"))
                    .getName());
        }
        return Optional.of(
                named(cell).orElseThrow(() -> row.refusal(complaintAbout(cell))).getName());
    }

    /** Tiled sets the top bits of a flipped tile's number, which may then be negative or ten digits long. */
    private static Optional<Integer> tileNumber(String cell) {
        return CsvRow.number(cell).or(() -> Optional.ofNullable(Ints.tryParse(cell)));
    }

    private String complaintAbout(String cell) {
        if (tileNumber(cell).isPresent()) {
            return "Say which terrain slot 0 stands for: --slot 0 if the numbers are slots, "
                    + "or --slot 1 if they count from 0, as Tiled's do";
        }
        return "No symbol of the legend and no terrain is called " + Wording.quote(cell)
                + Names.didYouMean(scenario, Terrain.class, cell);
    }

    private Optional<Terrain> named(String cell) {
        return scenario.documents(BattleMap.class)
                .flatMap(map -> map.getLegend().stream())
                .filter(entry -> entry.getSymbol().equals(cell))
                .map(LegendEntry::getTerrain)
                .findFirst()
                .or(() -> Names.find(scenario, Terrain.class, cell));
    }
}
