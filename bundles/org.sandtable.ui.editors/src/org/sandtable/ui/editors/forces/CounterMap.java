package org.sandtable.ui.editors.forces;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IContributionManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.LocalResourceManager;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.sandtable.games.wargame.Outlook;
import org.sandtable.model.Square;
import org.sandtable.model.Unit;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.Severity;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.scenario.forces.Deployment;
import org.sandtable.scenario.forces.UnitWords;
import org.sandtable.ui.editors.board.Grid;
import org.sandtable.ui.editors.board.GridCanvas;
import org.sandtable.ui.editors.board.Layer;
import org.sandtable.ui.editors.board.WargameMap;
import org.sandtable.ui.editors.graphical.Editing;
import org.sandtable.ui.editors.widgets.Pen;
import org.sandtable.ui.editors.widgets.Severities;

/** The map, with both armies on it and the selected unit's outlook over them. */
final class CounterMap {
    /** Any smaller, and a badge would hide its counter. */
    private static final int SMALLEST_BADGED = 28;

    private static final int BADGE_POINTS = 7;

    private final Muster muster;
    private final Supplier<Optional<Outlook>> outlook;
    private final GridCanvas canvas;
    private final WargameMap map;
    private final Font badgeFont;
    private final List<IAction> toggles = new ArrayList<>();

    CounterMap(Composite parent, Muster muster, Supplier<Optional<Outlook>> outlook, Editing editing) {
        this.muster = muster;
        this.outlook = outlook;
        canvas = new GridCanvas(parent);
        map = new WargameMap(canvas);
        badgeFont = new LocalResourceManager(JFaceResources.getResources(), canvas)
                .create(JFaceResources.getDefaultFontDescriptor().setHeight(BADGE_POINTS));
        canvas.showCoordinates(true);
        canvas.addBackdrop(map.terrain());
        canvas.addBackdrop(Layer.LINES);
        addOverlay(Overlay.MOVES);
        addOnceShown(this::paintCounters);
        addOverlay(Overlay.FIRE);
        addOverlay(Overlay.ORDERS);
        addOnceShown(this::paintChoices);

        var tool = new CounterTool(muster, map.sprites());
        canvas.setTool(tool);
        var menu = new MenuManager();
        menu.setRemoveAllWhenShown(true);
        menu.addMenuListener(items -> tool.fillMenu(items, canvas.pointed().orElse(canvas.cursor())));
        canvas.setMenu(menu.createContextMenu(canvas));
        canvas.onPoint(square -> editing.status(square.map(this::describe).orElse("")));
        editing.handle(IWorkbenchCommandConstants.EDIT_DELETE, canvas, muster::delete);
    }

    private void addOnceShown(Layer layer) {
        canvas.addLayer(layer.when(muster::isShown));
    }

    private void addOverlay(Overlay overlay) {
        IAction toggle = overlay.toggle(shown -> canvas.redraw());
        toggles.add(toggle);
        Layer layer = (gc, grid) ->
                outlook.get().filter(found -> !canvas.isPenDown()).ifPresent(found -> overlay.paint(gc, grid, found));
        canvas.addLayer(layer.when(toggle::isChecked));
    }

    void addActions(IContributionManager bar) {
        toggles.forEach(bar::add);
        bar.add(new Separator());
        canvas.addZoomActions(bar);
    }

    void show(WargameScenario scenario) {
        map.show(scenario);
        canvas.redrawBackdrop();
    }

    void redraw() {
        canvas.redraw();
    }

    boolean hasFocus() {
        return canvas.isFocusControl();
    }

    /** Unlike the map's own armies, these show reserves' turns and errors, so that a faulty counter can be dragged. */
    private void paintCounters(GC gc, Grid grid) {
        var marks = new Marks(gc, grid);
        gc.setFont(badgeFont);
        for (Unit unit : muster.deployment().counters(muster.selected())) {
            Square square = unit.getSquare();
            Marks.iconOf(unit)
                    .ifPresentOrElse(
                            icon -> map.sprites().draw(gc, icon, grid.bounds(square)),
                            () -> grid.tint(gc, square, Pen.GREY, 255));
            if (unit.getEntryTurn() > 1 && grid.cell() >= SMALLEST_BADGED) {
                marks.badge(square, "T" + unit.getEntryTurn());
            }
            if (muster.units().contains(unit)
                    && muster.problems().of(unit).stream().anyMatch(Problem::isError)) {
                gc.drawImage(Severities.image(Severity.ERROR), grid.bounds(square).x, grid.bounds(square).y);
            }
        }
    }

    private void paintChoices(GC gc, Grid grid) {
        var marks = new Marks(gc, grid);
        muster.enemy()
                .map(Unit::getSquare)
                .filter(grid::contains)
                .ifPresent(at -> marks.border(Set.of(at), Marks.ORDERS));
        muster.selected()
                .map(Unit::getSquare)
                .filter(grid::contains)
                .ifPresent(at -> marks.border(Set.of(at), Pen.WHITE));
        muster.selected().map(Unit::getHolds).filter(grid::contains).ifPresent(marks::flag);
    }

    private String describe(Square square) {
        Deployment deployment = muster.deployment();
        var words = new ArrayList<>(List.of(square.toString()));
        deployment.scenario().findTerrain(square).ifPresent(terrain -> words.add(terrain.getName()));
        outlook.get()
                .map(found -> found.reach().moves().get(square))
                .ifPresent(cost -> words.add("reached for " + cost));
        Stream.concat(muster.units().stream(), deployment.enemyUnits().stream())
                .filter(unit -> square.equals(unit.getSquare()))
                .forEach(unit -> words.add(unit.getName() + " (" + UnitWords.summary(unit) + ")"));
        return String.join(" · ", words);
    }
}
