package org.sandtable.ui.editors.map;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.ToolBarManager;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Composite;
import org.sandtable.model.BattleMap;
import org.sandtable.model.Square;
import org.sandtable.model.Terrain;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.scenario.edit.MapEdits;
import org.sandtable.ui.editors.Actions;
import org.sandtable.ui.editors.board.DrawingTool;
import org.sandtable.ui.editors.board.Grid;
import org.sandtable.ui.editors.board.GridCanvas;
import org.sandtable.ui.editors.board.Layer;
import org.sandtable.ui.editors.board.Surface;
import org.sandtable.ui.editors.board.WargameMap;
import org.sandtable.ui.editors.graphical.Design;
import org.sandtable.ui.editors.graphical.Draft;
import org.sandtable.ui.editors.graphical.Editing;

/** The map, and the tools that paint it. */
final class MapPage implements Design, Surface {
    private final Editing editing;
    private final GridCanvas canvas;
    private final WargameMap map;
    private WargameScenario scenario;
    private Optional<String> ink = Optional.empty();

    MapPage(Composite parent, Editing editing) {
        this.editing = editing;
        var page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().applyTo(page);
        var tools = new ToolBarManager(SWT.FLAT);
        tools.createControl(page);
        canvas = new GridCanvas(page);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(canvas);
        map = new WargameMap(canvas);
        canvas.addLayer(map.terrain());
        canvas.addLayer(Layer.LINES);
        canvas.addLayer(map.armies());
        canvas.showCoordinates(true);
        canvas.setTool(DrawingTool.PENCIL.on(canvas, this));
        for (DrawingTool tool : DrawingTool.values()) {
            IAction action =
                    Actions.EDITORS.radio(tool.label(), tool.icon(), () -> canvas.setTool(tool.on(canvas, this)));
            action.setChecked(tool == DrawingTool.PENCIL);
            tools.add(action);
        }
        canvas.addZoomActions(tools);
        tools.update(true);
    }

    @Override
    public void show(Draft draft) {
        scenario = (WargameScenario) draft.scenario();
        map.show(scenario);
    }

    @Override
    public void setFocus() {
        canvas.setFocus();
    }

    @Override
    public boolean alike(Square one, Square other) {
        return scenario.findTerrain(one).equals(scenario.findTerrain(other));
    }

    @Override
    public void pick(Square square) {
        ink = scenario.findTerrain(square).map(Terrain::getName);
    }

    @Override
    public void preview(GC gc, Grid grid, DrawingTool tool, List<Square> squares) {
        squares.forEach(square -> grid.outline(gc, square, 2));
    }

    @Override
    public void draw(DrawingTool tool, List<Square> squares) {
        ink.ifPresent(name -> editing.apply(MapEdits.paint(
                (BattleMap) editing.draft().document(),
                squares.stream().distinct().collect(Collectors.toMap(square -> square, square -> name)))));
    }
}
