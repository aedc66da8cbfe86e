package org.sandtable.ui.editors.board;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.swt.graphics.Color;
import org.sandtable.model.Army;
import org.sandtable.model.Artwork;
import org.sandtable.model.Square;
import org.sandtable.model.Unit;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.WargameScenario;

/** Paints a wargame's terrain, and counters on it. What an error in the scenario hides is shown as a gap. */
public final class WargameMap {
    private final GridCanvas canvas;
    private final Sprites sprites;
    private final Map<Square, Bitmap> ground = new HashMap<>();
    private final Map<Square, Bitmap> counters = new HashMap<>();

    public WargameMap(GridCanvas canvas) {
        this.canvas = canvas;
        sprites = new Sprites(canvas);
    }

    public void show(WargameScenario scenario) {
        sprites.useColoursOf(scenario);
        var art = new HashMap<Artwork, Bitmap>();
        ground.clear();
        for (Square square : scenario.squares()) {
            scenario.findTerrain(square)
                    .ifPresent(terrain -> ground.put(square, art.computeIfAbsent(terrain, Bitmap::new)));
        }
        counters.clear();
        scenario.documents(Army.class)
                .flatMap(army -> WargameScenario.fielded(army).stream())
                .filter(unit -> unit.getSquare() != null
                        && unit.getIcon() != null
                        && !unit.getIcon().eIsProxy())
                .sorted(Comparator.comparingInt(Unit::getEntryTurn))
                .forEach(unit ->
                        counters.putIfAbsent(unit.getSquare(), art.computeIfAbsent(unit.getIcon(), Bitmap::new)));
        canvas.setGrid(scenario.columns(), scenario.rows(), scenario.iconSize());
    }

    public Sprites sprites() {
        return sprites;
    }

    public Layer terrain() {
        return (gc, grid) -> {
            for (Square square : grid.toPaint(gc)) {
                if (ground.containsKey(square)) {
                    sprites.draw(gc, ground.get(square), grid.bounds(square));
                } else {
                    grid.tint(gc, square, new Color(255, 0, 255), 60);
                }
            }
        };
    }

    /** Both armies where they start. Of the units that share a square, the first to arrive is shown. */
    public Layer armies() {
        return (gc, grid) -> counters.forEach((square, icon) -> {
            if (grid.contains(square)) {
                sprites.draw(gc, icon, grid.bounds(square));
            }
        });
    }
}
