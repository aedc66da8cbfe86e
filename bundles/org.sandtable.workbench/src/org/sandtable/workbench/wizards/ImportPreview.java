package org.sandtable.workbench.wizards;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.sandtable.exchange.ImportPlan;
import org.sandtable.exchange.MapTooLarge;
import org.sandtable.model.Artwork;
import org.sandtable.model.Square;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.scenario.FileKind;
import org.sandtable.ui.editors.board.Gesture;
import org.sandtable.ui.editors.board.Grid;
import org.sandtable.ui.editors.board.GridCanvas;
import org.sandtable.ui.editors.board.Layer;
import org.sandtable.ui.editors.board.WargameMap;

/** Shows what an import will bring: the map, or the new art. On a map that is too large, a frame picks the part. */
final class ImportPreview implements Gesture {
    private static final int ICONS_A_ROW = 12;

    private final GridCanvas canvas;
    private final WargameMap map;
    private final Runnable cropped;
    private Layer shown = (gc, grid) -> {};
    private Optional<Square> crop = Optional.empty();

    /** @param cropped is told when the user has moved the frame */
    ImportPreview(Composite parent, Runnable cropped) {
        this.cropped = cropped;
        canvas = new GridCanvas(parent);
        map = new WargameMap(canvas);
        canvas.addLayer((gc, grid) -> shown.paint(gc, grid));
        canvas.addLayer(this::paintFrame);
        canvas.setTool(press -> crop.map(unused -> this));
    }

    Control control() {
        return canvas;
    }

    /** The top left of the frame, while a large map is shown. */
    Optional<Square> crop() {
        return crop;
    }

    void clear() {
        crop = Optional.empty();
        shown = (gc, grid) -> {};
        canvas.redraw();
    }

    void showLargeMap(MapTooLarge large, Scenario scenario) {
        crop = Optional.of(new Square(1, 1));
        showTiles(large.tiles(), scenario);
        canvas.setGrid(large.columns(), large.rows(), 1);
    }

    void showResult(ImportPlan plan, Scenario before) {
        if (plan.result() instanceof WargameScenario wargame
                && plan.edit().files().stream()
                        .map(FileKind::of)
                        .flatMap(Optional::stream)
                        .anyMatch(kind -> kind == FileKind.MAP || kind == FileKind.FORCES)) {
            showMap(wargame);
        } else {
            showArt(
                    plan.result(),
                    before.artworks(Artwork.class).map(Bitmap::new).collect(Collectors.toSet()));
        }
    }

    /** A scenario by its splash picture, or else by its map or its icons. */
    void showWhole(Scenario scenario) {
        if (scenario instanceof WargameScenario wargame && scenario.splash().isEmpty()) {
            showMap(wargame);
        } else {
            showArt(scenario, Set.of());
        }
    }

    private void showMap(WargameScenario wargame) {
        map.show(wargame);
        shown = (gc, grid) -> {
            map.terrain().paint(gc, grid);
            map.armies().paint(gc, grid);
        };
    }

    private void showArt(Scenario scenario, Set<Bitmap> old) {
        var tiles = new HashMap<Square, Bitmap>();
        scenario.artworks(Artwork.class)
                .map(Bitmap::new)
                .filter(art -> !old.contains(art))
                .forEach(art ->
                        tiles.put(new Square(tiles.size() % ICONS_A_ROW + 1, tiles.size() / ICONS_A_ROW + 1), art));
        showTiles(tiles, scenario);
        int count = Math.max(1, tiles.size());
        canvas.setGrid(Math.min(count, ICONS_A_ROW), (count - 1) / ICONS_A_ROW + 1, scenario.iconSize());
        tiles.values().stream()
                .filter(art -> art.width() > scenario.iconSize())
                .findFirst()
                .ifPresent(this::showPicture);
    }

    private void showTiles(Map<Square, Bitmap> tiles, Scenario scenario) {
        map.sprites().useColoursOf(scenario);
        shown = (gc, grid) -> tiles.forEach((square, art) -> map.sprites().draw(gc, art, grid.bounds(square)));
    }

    private void showPicture(Bitmap picture) {
        canvas.setGrid(picture.width(), picture.height(), 1);
        shown = (gc, grid) -> map.sprites().draw(gc, picture, grid.bounds());
    }

    private void paintFrame(GC gc, Grid grid) {
        crop.ifPresent(corner -> {
            Square last = corner.plus(WargameScenario.COLUMNS - 1, WargameScenario.ROWS - 1);
            Rectangle frame = grid.bounds(corner).union(grid.bounds(last)).intersection(grid.bounds());
            gc.setForeground(new Color(0, 0, 0));
            gc.drawRectangle(grid.bounds());
            gc.setLineWidth(5);
            gc.drawRectangle(frame);
            gc.setForeground(new Color(255, 208, 0));
            gc.setLineWidth(3);
            gc.drawRectangle(frame);
        });
    }

    @Override
    public void dragTo(Square middle) {
        Grid grid = canvas.grid();
        crop = Optional.of(new Square(
                start(middle.column(), WargameScenario.COLUMNS, grid.columns()),
                start(middle.row(), WargameScenario.ROWS, grid.rows())));
    }

    private static int start(int middle, int length, int room) {
        return Math.max(1, Math.min(middle - length / 2, room - length + 1));
    }

    @Override
    public void finish(boolean onGrid) {
        cropped.run();
    }

    /** The frame is a layer of the canvas, and so shows between drags too. */
    @Override
    public void paint(GC gc, Grid grid) {}
}
