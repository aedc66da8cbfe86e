package org.sandtable.ui.editors.game;

import static org.sandtable.scenario.edit.StrategoEdits.LAKES;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.text.Problem;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.scenario.validation.StrategoChecks;
import org.sandtable.ui.editors.board.Gesture;
import org.sandtable.ui.editors.board.Grid;
import org.sandtable.ui.editors.board.GridCanvas;
import org.sandtable.ui.editors.board.Layer;
import org.sandtable.ui.editors.board.StrategoBoard;
import org.sandtable.ui.editors.board.StrategoBoard.Piece;
import org.sandtable.ui.editors.board.Tool;
import org.sandtable.ui.editors.widgets.Controls;
import org.sandtable.ui.editors.widgets.Pen;

/** The board, on which a click or a drag floods land or drains a lake. */
final class LakesBoard {
    private static final int CELL = 32;
    private static final int MARGINS = 20;

    private final Sheet sheet;
    private final GridCanvas canvas;
    private final StrategoBoard art;
    private final Label help;
    private final Messages messages;
    private final Control mend;
    private StrategoScenario board;

    LakesBoard(Sheet sheet, Composite section) {
        this.sheet = sheet;
        canvas = new GridCanvas(section);
        sheet.toolkit().adapt(canvas, true, false);
        GridDataFactory.fillDefaults().span(2, 1).grab(true, false).applyTo(canvas);
        art = new StrategoBoard(canvas);
        canvas.addLayer(art.ground());
        canvas.addLayer(this::paintHomes);
        canvas.addLayer(Layer.LINES);
        canvas.setTool(this::press);
        help = Messages.caption(
                sheet,
                section,
                "Click or drag between the armies to make lakes, or to drain them. By default only a board of 10 by 10"
                        + " has any.");
        messages = new Messages(sheet, section, 2);
        mend = sheet.link(
                section,
                "Drain the lakes that do not fit",
                () -> sheet.apply(scenario -> LAKES.rewrite(scenario, LAKES.valueIn(scenario))));
        GridDataFactory.swtDefaults().span(2, 1).align(SWT.CENTER, SWT.CENTER).applyTo(mend);
        sheet.claim(LAKES);
        sheet.onShow(scenario -> show((StrategoScenario) scenario));
    }

    private void show(StrategoScenario scenario) {
        boolean sound = StrategoChecks.hasBoard(scenario);
        List<Problem> problems = sheet.problemsOf(List.of(LAKES), scenario);
        messages.show(problems);
        Controls.include(mend, sound && !problems.isEmpty());
        Controls.include(help, sound);
        Controls.include(canvas, sound);
        if (sound) {
            board = scenario;
            art.show(board);
            ((GridData) canvas.getLayoutData()).heightHint = board.rows() * CELL + MARGINS;
            canvas.setGrid(board.columns(), board.rows(), board.iconSize());
        }
    }

    private void paintHomes(GC gc, Grid grid) {
        for (Square square : board.squares()) {
            Side.VALUES.stream()
                    .filter(side -> board.isHome(side, square))
                    .forEach(side -> art.draw(gc, Piece.faceDown(side), grid.bounds(square)));
        }
    }

    private Optional<Gesture> press(Tool.Press press) {
        return board.isHome(press.square()) ? Optional.empty() : Optional.of(new Stroke(!board.isLake(press.square())));
    }

    private final class Stroke implements Gesture {
        private final boolean floods;
        private final Set<Square> squares = new HashSet<>();

        Stroke(boolean floods) {
            this.floods = floods;
        }

        @Override
        public void dragTo(Square square) {
            if (!board.isHome(square)) {
                squares.add(square);
            }
        }

        @Override
        public void paint(GC gc, Grid grid) {
            squares.forEach(square -> grid.tint(gc, square, Pen.WHITE, 140));
        }

        @Override
        public void finish(boolean onGrid) {
            var lakes = new HashSet<>(LAKES.valueIn(board));
            if (floods) {
                lakes.addAll(squares);
            } else {
                lakes.removeAll(squares);
            }
            sheet.change(LAKES, lakes);
        }
    }
}
