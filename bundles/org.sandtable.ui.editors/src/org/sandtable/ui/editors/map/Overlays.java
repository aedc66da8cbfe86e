package org.sandtable.ui.editors.map;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IContributionManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.graphics.Rectangle;
import org.sandtable.model.Army;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.Terrain;
import org.sandtable.model.Unit;
import org.sandtable.model.view.Costs;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.model.view.WargameSlots;
import org.sandtable.scenario.map.Survey;
import org.sandtable.ui.editors.Actions;
import org.sandtable.ui.editors.board.GridCanvas;
import org.sandtable.ui.editors.board.Layer;
import org.sandtable.ui.editors.widgets.Pen;

/** What can be shown over the terrain, each with a button. */
final class Overlays {

    private static final RGB GOOD = new RGB(0, 110, 40);
    private static final RGB BAD = new RGB(180, 20, 20);
    private static final RGB WATER = new RGB(10, 70, 170);

    /** By cost, as far as the costs differ in colour. */
    private static final List<RGB> COSTS = List.of(GOOD, GOOD, new RGB(80, 80, 80), new RGB(170, 90, 0), BAD);

    private final GridCanvas canvas;
    private final Badges badges;
    private final List<IAction> buttons = new ArrayList<>();
    private Survey survey;
    private List<Unit> units = List.of();

    Overlays(GridCanvas canvas) {
        this.canvas = canvas;
        this.badges = new Badges(canvas);
    }

    void addLayers(Layer armies) {
        IAction grid = add("Grid and Coordinates", "grid", true, Layer.LINES);
        grid.addPropertyChangeListener(event -> canvas.showCoordinates(grid.isChecked()));
        canvas.showCoordinates(true);
        add("Both Armies", "armies", false, armies);
        add("Objectives", "objectives", true, each(Overlays::paintObjective));
        add("Movement Costs", "costs", false, each(this::paintCost));
        add("Combat Modifiers", "modifiers", false, each(this::paintModifier));
    }

    private IAction add(String name, String icon, boolean shown, Layer layer) {
        IAction button = Actions.EDITORS.toggle(name, icon, on -> canvas.redrawBackdrop());
        button.setChecked(shown);
        buttons.add(button);
        canvas.addBackdrop(layer.when(button::isChecked));
        return button;
    }

    void addTo(IContributionManager bar) {
        buttons.forEach(bar::add);
    }

    void show(WargameScenario scenario, Survey newSurvey) {
        survey = newSurvey;
        units = scenario.documents(Army.class)
                .flatMap(army -> WargameScenario.fielded(army).stream())
                .toList();
    }

    /** All that the overlays could tell of a square. */
    String describe(Square square) {
        Stream<String> terrain = survey.at(square).stream().map(TerrainPalette::inWords);
        Stream<String> standing =
                units.stream().filter(unit -> square.equals(unit.getSquare())).map(Unit::getName);
        return square + " " + Stream.concat(terrain, standing).collect(Collectors.joining("; "));
    }

    private interface Mark {
        void paint(GC gc, Rectangle box, Terrain terrain);
    }

    private Layer each(Mark mark) {
        return (gc, grid) -> grid.toPaint(gc).forEach(square -> survey.at(square)
                .ifPresent(terrain -> mark.paint(gc, grid.bounds(square), terrain)));
    }

    private static void paintObjective(GC gc, Rectangle box, Terrain terrain) {
        WargameSlots.holder(terrain.getSlot()).ifPresent(side -> {
            gc.setAntialias(SWT.ON);
            ring(gc, box, Pen.WHITE, 4);
            ring(gc, box, side == Side.BLUE ? new Color(0, 70, 230) : new Color(220, 0, 0), 2);
            gc.setAntialias(SWT.DEFAULT);
        });
    }

    private static void ring(GC gc, Rectangle box, Color colour, int width) {
        int margin = box.width / 8;
        gc.setForeground(colour);
        gc.setLineWidth(width);
        gc.drawOval(box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin);
    }

    private void paintCost(GC gc, Rectangle box, Terrain terrain) {
        int cost = terrain.getCost();
        switch (cost) {
            case Costs.WATER -> badges.draw(gc, "boat", WATER, box, SWT.TOP);
            case Costs.IMPASSABLE -> badges.draw(gc, "air", new RGB(0, 0, 0), box, SWT.TOP);
            default ->
                badges.draw(gc, Integer.toString(cost), COSTS.get(Math.min(cost, COSTS.size() - 1)), box, SWT.TOP);
        }
    }

    private void paintModifier(GC gc, Rectangle box, Terrain terrain) {
        int modifier = terrain.getModifier();
        if (modifier != 0) {
            badges.draw(gc, Costs.signed(modifier), modifier > 0 ? GOOD : BAD, box, SWT.BOTTOM);
        }
    }
}
