package org.sandtable.ui.editors.map;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.sandtable.model.Terrain;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.Costs;
import org.sandtable.model.view.WargameSlots;
import org.sandtable.scenario.map.Survey;
import org.sandtable.scenario.syntax.Wording;
import org.sandtable.ui.editors.board.Sprites;

/** The terrain to paint with, in as many rows as it needs. */
final class TerrainPalette {
    private static final int ICON = 28;
    private static final int GAP = 3;
    private static final int CELL = ICON + 2 * GAP;

    private final Sprites sprites;
    private final Canvas canvas;
    private final Consumer<String> caption;
    private List<Terrain> terrains = List.of();
    private Runnable listener = () -> {};

    /** The model is new after each edit, but a slot stays, even through a change of name. */
    private int chosenSlot;

    /** @param caption is given the chosen terrain in words */
    TerrainPalette(Composite parent, Sprites sprites, Consumer<String> caption) {
        this.caption = caption;
        this.sprites = sprites;
        canvas = new Canvas(parent, SWT.DOUBLE_BUFFERED) {
            @Override
            public Point computeSize(int width, int height, boolean changed) {
                int across = columnsIn(width);
                return new Point(across * CELL, Math.max(1, (terrains.size() + across - 1) / across) * CELL);
            }
        };
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .hint(CELL, SWT.DEFAULT)
                .indent(GAP, 0)
                .applyTo(canvas);
        canvas.addListener(SWT.Paint, event -> paint(event.gc));
        canvas.addListener(SWT.MouseDown, event -> {
            canvas.setFocus();
            at(event).ifPresent(this::choose);
        });
        canvas.addListener(
                SWT.MouseMove,
                event -> tip(at(event).map(TerrainPalette::inWords).orElse(null)));
        canvas.addListener(SWT.KeyDown, this::key);
        canvas.addListener(SWT.Traverse, event -> event.doit = event.character == SWT.TAB);
        canvas.addListener(SWT.FocusIn, event -> canvas.redraw());
        canvas.addListener(SWT.FocusOut, event -> canvas.redraw());
    }

    Control control() {
        return canvas;
    }

    void onChoice(Runnable newListener) {
        listener = newListener;
    }

    void show(Survey survey) {
        int count = terrains.size();
        terrains = survey.terrains();
        if (terrains.size() != count) {
            canvas.requestLayout();
        }
        chosen().or(() -> terrains.stream().findFirst()).ifPresent(this::mark);
    }

    Optional<Terrain> chosen() {
        return terrains.stream()
                .filter(terrain -> terrain.getSlot() == chosenSlot)
                .findFirst();
    }

    void choose(Terrain terrain) {
        mark(terrain);
        listener.run();
    }

    private void mark(Terrain terrain) {
        chosenSlot = terrain.getSlot();
        caption.accept(inWords(terrain));
        canvas.redraw();
    }

    static String inWords(Terrain terrain) {
        return terrain.getName() + ": " + Costs.inWords(terrain.getCost()) + ", "
                + Costs.modifierInWords(terrain.getModifier())
                + (terrain.isBombable() ? ", bombable" : "")
                + WargameSlots.holder(terrain.getSlot())
                        .map(side -> ", " + Wording.proper(side) + "'s objective")
                        .orElse("");
    }

    private void tip(String text) {
        if (!Objects.equals(text, canvas.getToolTipText())) {
            canvas.setToolTipText(text);
        }
    }

    private static int columnsIn(int width) {
        return Math.max(1, width / CELL);
    }

    private int columns() {
        return columnsIn(canvas.getSize().x);
    }

    private Optional<Terrain> at(Event mouse) {
        return mouse.x / CELL < columns() ? at(mouse.y / CELL * columns() + mouse.x / CELL) : Optional.empty();
    }

    private Optional<Terrain> at(int index) {
        return index >= 0 && index < terrains.size() ? Optional.of(terrains.get(index)) : Optional.empty();
    }

    private void key(Event event) {
        int step =
                switch (event.keyCode) {
                    case SWT.ARROW_LEFT -> -1;
                    case SWT.ARROW_RIGHT -> 1;
                    case SWT.ARROW_UP -> -columns();
                    case SWT.ARROW_DOWN -> columns();
                    default -> 0;
                };
        if (step != 0) {
            event.doit = false;
            chosen().flatMap(terrain -> at(terrains.indexOf(terrain) + step)).ifPresent(this::choose);
        }
    }

    private void paint(GC gc) {
        for (int i = 0; i < terrains.size(); i++) {
            int x = i % columns() * CELL;
            int y = i / columns() * CELL;
            if (terrains.get(i).getSlot() == chosenSlot) {
                gc.setBackground(canvas.isFocusControl() ? new Color(230, 40, 40) : new Color(240, 160, 0));
                gc.fillRectangle(x, y, CELL, CELL);
            }
            sprites.draw(gc, new Bitmap(terrains.get(i)), new Rectangle(x + GAP, y + GAP, ICON, ICON));
        }
    }
}
