package org.sandtable.ui.lab;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.sandtable.lab.Results;
import org.sandtable.lab.Variant;
import org.sandtable.lab.report.Words;
import org.sandtable.lab.survey.Survey;
import org.sandtable.model.Square;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.ui.editors.board.Grid;
import org.sandtable.ui.editors.board.GridCanvas;
import org.sandtable.ui.editors.board.Layer;
import org.sandtable.ui.editors.board.StrategoBoard;
import org.sandtable.ui.editors.board.WargameMap;
import org.sandtable.ui.lab.chart.Ink;

/** Where units fight and die, over the scenario's own map. */
final class HeatPage implements Page {
    private static final Color SHADE = new Color(0, 0, 0);
    private static final Color LIGHT = new Color(255, 255, 255);
    private static final int SHADE_OPACITY = 120;

    /** From rare to common, growing lighter all the way, so that it reads without colour too. */
    private static final List<RGB> RAMP =
            List.of(new RGB(90, 20, 110), new RGB(205, 55, 75), new RGB(250, 145, 20), new RGB(255, 245, 150));

    private final Choice<Survey.Heat> heat;
    private final Label note;
    private final GridCanvas canvas;
    private final WargameMap map;
    private final StrategoBoard board;
    private Layer ground = (gc, grid) -> {};
    private Variant variant;
    private Map<Square, Double> perGame = Map.of();
    private Results run;

    HeatPage(Composite parent) {
        var body = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .margins(6, 6)
                .spacing(10, 6)
                .applyTo(body);
        heat = new Choice<>(new Combo(body, SWT.READ_ONLY), Survey.Heat::label);
        heat.offer(List.of(Survey.Heat.values()));
        heat.onChoice(this::measure);
        note = new Label(body, SWT.NONE);
        GridDataFactory.fillDefaults()
                .grab(true, false)
                .align(SWT.FILL, SWT.CENTER)
                .hint(1, SWT.DEFAULT)
                .applyTo(note);
        canvas = new GridCanvas(body);
        GridDataFactory.fillDefaults().grab(true, true).span(2, 1).applyTo(canvas);
        map = new WargameMap(canvas);
        board = new StrategoBoard(canvas);
        canvas.showCoordinates(true);
        canvas.addBackdrop((gc, grid) -> ground.paint(gc, grid));
        canvas.addLayer(this::paintHeat);
        canvas.onPoint(square -> describe());
    }

    @Override
    public void show(Findings findings, Results shown) {
        run = shown;
        if (variant != run.variant()) {
            variant = run.variant();
            if (variant.scenario() instanceof StrategoScenario stratego) {
                board.show(stratego);
                canvas.setGrid(stratego.columns(), stratego.rows(), stratego.iconSize());
                ground = board.ground();
            } else {
                map.show((WargameScenario) variant.scenario());
                ground = map.terrain();
            }
            canvas.redrawBackdrop();
        }
        measure();
    }

    private void measure() {
        Survey.Heat chosen = heat.chosen().orElseThrow();
        perGame = variant.scenario().squares().stream()
                .collect(Collectors.toMap(square -> square, square -> run.heat(chosen, square)));
        describe();
        canvas.redraw();
    }

    private void describe() {
        note.setText(canvas.pointed()
                .filter(perGame::containsKey)
                .map(square -> Words.format("%s: %.3f a game", square, perGame.get(square)))
                .orElse("In an average game. The brighter a square, the more."));
    }

    private void paintHeat(GC gc, Grid grid) {
        double most =
                perGame.values().stream().mapToDouble(Double::doubleValue).max().orElse(0);
        perGame.forEach((square, value) -> {
            grid.tint(gc, square, SHADE, SHADE_OPACITY);
            if (value > 0) {
                // The root keeps the lesser places in sight beside a bridge where every game is decided.
                double warmth = Math.sqrt(value / most);
                grid.tint(gc, square, colour(warmth), (int) Math.min(240, 20 + 380 * warmth));
                String text = Words.format(value < 0.95 ? "%.2f" : value < 9.95 ? "%.1f" : "%.0f", value)
                        .replaceFirst("^0", "");
                Point size = gc.stringExtent(text);
                if (value >= 0.05 && size.x < grid.cell()) {
                    gc.setForeground(warmth > 0.6 ? SHADE : LIGHT);
                    gc.drawString(text, grid.centre(square).x - size.x / 2, grid.centre(square).y - size.y / 2, true);
                }
            }
        });
    }

    private static Color colour(double warmth) {
        double place = warmth * (RAMP.size() - 1);
        int below = Math.min((int) place, RAMP.size() - 2);
        return Ink.blend(RAMP.get(below), RAMP.get(below + 1), place - below);
    }
}
