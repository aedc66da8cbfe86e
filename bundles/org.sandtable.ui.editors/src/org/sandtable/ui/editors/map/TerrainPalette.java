package org.sandtable.ui.editors.map;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.sandtable.model.Terrain;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.Costs;
import org.sandtable.model.view.WargameSlots;
import org.sandtable.scenario.map.Survey;
import org.sandtable.scenario.syntax.Wording;
import org.sandtable.ui.editors.board.Sprites;
import org.sandtable.ui.editors.widgets.Tiles;

/** The terrain to paint with, in as many rows as it needs. */
final class TerrainPalette extends Tiles {
    private static final int ICON = 28;
    private static final int GAP = 3;
    private static final int CELL = ICON + 2 * GAP;
    private static final Color CHOSEN = new Color(240, 160, 0);
    private static final Color FOCUSED = new Color(230, 40, 40);

    private final Sprites sprites;
    private final Consumer<String> caption;
    private List<Terrain> terrains = List.of();

    /** @param caption is given the chosen terrain in words */
    TerrainPalette(Composite parent, Sprites sprites, Consumer<String> caption) {
        super(parent);
        this.sprites = sprites;
        this.caption = caption;
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(CELL, SWT.DEFAULT)
                .indent(GAP, 0)
                .applyTo(this);
    }

    /** The model is new after each edit, so the choice goes by its slot, which outlasts even a change of name. */
    void show(Survey survey) {
        int slot = chosen().map(Terrain::getSlot).orElse(0);
        if (survey.terrains().size() != terrains.size()) {
            requestLayout();
        }
        terrains = survey.terrains();
        setCurrent(Math.max(0, terrains.stream().map(Terrain::getSlot).toList().indexOf(slot)));
    }

    Optional<Terrain> chosen() {
        return terrains.stream().skip(current()).findFirst();
    }

    void choose(Terrain terrain) {
        setCurrent(terrains.indexOf(terrain));
        notifyListeners(SWT.Selection, null);
    }

    @Override
    public void setCurrent(int index) {
        super.setCurrent(index);
        chosen().map(TerrainPalette::inWords).ifPresent(caption);
    }

    static String inWords(Terrain terrain) {
        return terrain.getName() + ": " + Costs.inWords(terrain.getCost()) + ", "
                + Costs.modifierInWords(terrain.getModifier()) + (terrain.isBombable() ? ", bombable" : "")
                + WargameSlots.holder(terrain.getSlot())
                        .map(side -> ", " + Wording.proper(side) + "'s objective")
                        .orElse("");
    }

    @Override
    public int count() {
        return terrains.size();
    }

    @Override
    public String describe(int index) {
        return inWords(terrains.get(index));
    }

    @Override
    protected int columns(int width) {
        return Math.max(1, width / CELL);
    }

    @Override
    protected Point smallestTile() {
        return new Point(CELL, CELL);
    }

    @Override
    protected void paint(GC gc, int index, Rectangle box) {
        if (index == current()) {
            gc.setBackground(isFocusControl() ? FOCUSED : CHOSEN);
            gc.fillRectangle(box.x, box.y, CELL, CELL);
        }
        sprites.draw(gc, new Bitmap(terrains.get(index)), new Rectangle(box.x + GAP, box.y + GAP, ICON, ICON));
    }
}
