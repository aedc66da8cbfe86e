package org.sandtable.ui.editors.map;

import java.util.List;
import java.util.Optional;
import org.eclipse.jface.action.IContributionManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IEditorPart;
import org.sandtable.model.BattleMap;
import org.sandtable.model.Square;
import org.sandtable.model.Terrain;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.scenario.edit.MapEdits;
import org.sandtable.scenario.map.Sketch;
import org.sandtable.scenario.map.Survey;
import org.sandtable.scenario.syntax.Wording;
import org.sandtable.ui.editors.Actions;
import org.sandtable.ui.editors.board.GridCanvas;
import org.sandtable.ui.editors.board.WargameMap;
import org.sandtable.ui.editors.graphical.Design;
import org.sandtable.ui.editors.graphical.Draft;
import org.sandtable.ui.editors.graphical.Editing;
import org.sandtable.ui.editors.widgets.ToolBars;

/** The map, with its tools above it and its terrain below. */
final class MapPage implements Design {
    private static final int CAPTION_WIDTH = 370;
    private static final String KEYS = """
            In the palette, the arrows choose a terrain. Enter, or A for the same again, goes to the map.
            On the map, the arrows move the cursor. Enter places the terrain. Space puts the pen down, and lifts it.

            F\tfills the whole map
            S\tsaves
            J\tturns joining on or off
            B, L, R, O\tbrush, line, rectangle, filled rectangle
            G, I\tflood fill, picker
            P, M\tpick up, stamp
            +, -, =\tzoom in, out, to fit""";

    private final Editing editing;
    private final GridCanvas canvas;
    private final WargameMap map;
    private final TerrainPalette palette;
    private final Overlays overlays;
    private final TracingBar tracing;
    private final MapTools tools;

    /** As in the manual, a terrain that was taken from the palette by keyboard leads back there once it is placed. */
    private boolean returnsToPalette;

    MapPage(Composite parent, Editing editing) {
        this.editing = editing;
        var page = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults().spacing(0, 2).applyTo(page);
        var bars = new ToolBars(page);

        var caption = new Label(bars, SWT.NONE);
        caption.setLayoutData(new RowData(CAPTION_WIDTH, SWT.DEFAULT));
        canvas = new GridCanvas(page);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(canvas);
        map = new WargameMap(canvas);
        palette = new TerrainPalette(page, map.sprites(), caption::setText);
        overlays = new Overlays(canvas);
        tracing = new TracingBar(page, canvas, editing::file);
        tools = new MapTools(canvas, map.sprites(), palette, this::apply, tracing::isPlacing);

        canvas.addBackdrop(map.terrain());
        canvas.addBackdrop(tracing.layer());
        overlays.addLayers(map.armies());
        canvas.addLayer(tools.ghost());
        canvas.onPoint(this::pointAt);
        canvas.addListener(SWT.KeyDown, this::key);
        canvas.addListener(SWT.MouseDown, event -> returnsToPalette = false);
        palette.addListener(SWT.KeyDown, this::key);
        bars.add(this::addDrawingTools);
        bars.add(this::addOtherTools);
        caption.moveBelow(null);
    }

    private void addDrawingTools(IContributionManager bar) {
        tools.addTo(bar);
        bar.add(new Separator());
        overlays.addTo(bar);
        bar.add(tracing.toggle());
    }

    private void addOtherTools(IContributionManager bar) {
        canvas.addZoomActions(bar);
        bar.add(new Separator());
        bar.add(Actions.EDITORS.button("Tidy the Legend: drop the symbols that no square uses", "tidy", this::tidy));
        bar.add(Actions.EDITORS.button("Keys (T)", "keys", this::showKeys));
    }

    @Override
    public void show(Draft draft) {
        var scenario = (WargameScenario) draft.scenario();
        var survey = new Survey(scenario);
        map.show(scenario);
        palette.show(survey);
        overlays.show(scenario, survey);
        tools.show(survey);
        canvas.redrawBackdrop();
    }

    @Override
    public void setFocus() {
        canvas.setFocus();
    }

    private void apply(Sketch sketch) {
        List<String> made = sketch.made().stream().map(Terrain::getName).toList();
        editing.apply(sketch.edit());
        if (!made.isEmpty()) {
            editing.status("Added to the terrain: " + Wording.list(made, "and"));
        }
        if (returnsToPalette) {
            returnsToPalette = false;
            palette.setFocus();
        }
    }

    private void tidy() {
        editing.apply(MapEdits.tidyLegend((BattleMap) editing.draft().document()));
    }

    private void pointAt(Optional<Square> square) {
        editing.status(square.map(overlays::describe).orElse(""));
        canvas.redraw();
    }

    private void showKeys() {
        MessageDialog.openInformation(canvas.getShell(), "Map Keys", KEYS);
    }

    private void key(Event event) {
        if ((event.stateMask & SWT.MODIFIER_MASK & ~SWT.SHIFT) != 0 || canvas.isPenDown()) {
            return;
        }
        switch (Character.toUpperCase(event.character)) {
            case SWT.CR, 'A' -> {
                if (event.widget == palette) {
                    goToMap();
                }
            }
            case 'S' ->
                editing.getEditorSite()
                        .getPage()
                        .saveEditor((IEditorPart) editing.getEditorSite().getPart(), false);
            case 'T' -> showKeys();
            default -> tools.key(Character.toUpperCase(event.character));
        }
    }

    private void goToMap() {
        returnsToPalette = true;
        canvas.setFocus();
        canvas.moveCursor(canvas.cursor());
    }
}
