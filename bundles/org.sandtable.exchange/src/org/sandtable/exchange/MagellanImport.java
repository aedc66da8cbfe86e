package org.sandtable.exchange;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sandtable.model.text.SourceException;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.scenario.syntax.Wording;

/** A Magellan file's sprites as icons, or one of its maps as the splash picture or the wargame's map. */
final class MagellanImport {
    private static final int CELL = MagellanFile.CELL;
    private static final ImportKind[] KINDS = {ImportKind.UNIT, ImportKind.TERRAIN, ImportKind.SPLASH, ImportKind.MAP};

    private final Source source;
    private final Draft draft;
    private final MagellanFile file;

    private MagellanImport(Source source, Draft draft) throws SourceException {
        this.source = source;
        this.draft = draft;
        file = new MagellanFile(source);
    }

    static void read(Source source, Draft draft) throws SourceException {
        var reader = new MagellanImport(source, draft);
        Optional<ImportKind> asked = draft.kind(KINDS);
        ImportKind kind = asked.isPresent() ? asked.get() : reader.plainKind();
        if (kind == ImportKind.SPLASH) {
            reader.addSplash(reader.chosenGrid());
        } else if (kind == ImportKind.MAP) {
            reader.addMap(reader.chosenGrid());
        } else {
            reader.addSprites(kind);
        }
    }

    private ImportKind plainKind() throws SourceException {
        if (file.sprites().isEmpty()) {
            return draft.scenario() instanceof WargameScenario ? ImportKind.MAP : ImportKind.SPLASH;
        }
        if (file.grids().isEmpty()) {
            return ImportKind.UNIT;
        }
        throw source.refusal("This file has both sprites and maps; say what to take with " + Draft.flags(KINDS));
    }

    private MagellanFile.Grid chosenGrid() throws SourceException {
        List<MagellanFile.Grid> grids = file.grids();
        if (grids.isEmpty()) {
            throw source.refusal("This file has no map");
        }
        int number = draft.map().orElse(grids.size() == 1 ? 1 : 0);
        if (number < 1 || number > grids.size()) {
            List<String> choices = IntStream.range(0, grids.size())
                    .mapToObj(i -> "--map %s (%s by %s)"
                            .formatted(
                                    i + 1, grids.get(i).columns(), grids.get(i).rows()))
                    .toList();
            throw source.refusal("This file has " + Wording.count(grids.size(), "map") + "; choose with "
                    + Wording.list(choices, "or"));
        }
        return grids.get(number - 1);
    }

    private void addSplash(MagellanFile.Grid grid) {
        SplashImport.add(
                new Pixels(grid.columns() * CELL, grid.rows() * CELL, (x, y) -> file.pixelAt(grid, x, y)), draft);
    }

    private void addMap(MagellanFile.Grid grid) throws SourceException {
        var battlefield = new MapImport(draft);
        battlefield.lay(grid.columns(), grid.rows(), (column, row) -> {
            if (grid.isEmptyAt(column, row)) {
                return Optional.empty();
            }
            var tile = new Pixels(CELL, CELL, (x, y) -> file.pixelAt(grid, column * CELL + x, row * CELL + y));
            return Optional.of(battlefield.terrainLike(tile, "character " + grid.codeAt(column, row)));
        });
    }

    private void addSprites(ImportKind kind) throws SourceException {
        int size = draft.scenario().iconSize();
        List<Pixels> sprites = file.sprites();
        if (sprites.isEmpty()) {
            throw source.refusal("Icons are made of sprites, and this file has none");
        }
        IconImport.add(sprites.stream().map(sprite -> sprite.scaled(size, size)).toList(), kind, draft);
        if (sprites.get(0).width() != size) {
            draft.warn(1, "The sprites were scaled to " + size + " by " + size);
        }
    }
}
