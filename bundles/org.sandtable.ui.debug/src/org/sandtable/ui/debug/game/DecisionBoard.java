package org.sandtable.ui.debug.game;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.sandtable.debug.game.Board;
import org.sandtable.debug.game.Decision;
import org.sandtable.debug.game.Inquiry;
import org.sandtable.debug.game.Piece;
import org.sandtable.debug.game.UnitId;
import org.sandtable.debug.game.Words;
import org.sandtable.model.Square;
import org.sandtable.model.view.Bitmap;
import org.sandtable.model.view.Scenario;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.model.view.WargameScenario;
import org.sandtable.ui.editors.board.Grid;
import org.sandtable.ui.editors.board.GridCanvas;
import org.sandtable.ui.editors.board.Layer;
import org.sandtable.ui.editors.board.Sprites;
import org.sandtable.ui.editors.board.StrategoBoard;
import org.sandtable.ui.editors.widgets.Pen;

/** The board with every unit face up, under the arrows of a decision. */
final class DecisionBoard {
    /** Darkens the ground, so that arrows show on any scenario's art. */
    private static final int VEIL = 105;

    private static final int BYSTANDER = 85;
    private static final int GHOST = 110;
    private static final int GRAIN = 4;
    private static final int MOST_MOVES_IN_A_TIP = 6;

    private final GridCanvas canvas;
    private final Sprites sprites;
    private final StrategoBoard field;
    private final Font small;
    private final Map<Integer, Optional<Bitmap>> faces = new HashMap<>();
    private final Map<Integer, Optional<Bitmap>> terrain = new HashMap<>();
    private Scenario scenario;
    private Optional<Inquiry> shown = Optional.empty();

    DecisionBoard(Composite parent) {
        canvas = new GridCanvas(parent);
        sprites = new Sprites(canvas);
        field = new StrategoBoard(canvas);
        small = Paints.font(canvas, 7, SWT.BOLD);
        canvas.showCoordinates(true);
        canvas.addLayer((gc, grid) -> shown.ifPresent(inquiry -> paint(gc, grid, inquiry)));
        canvas.onPoint(square -> canvas.setToolTipText(
                square.flatMap(at -> shown.map(inquiry -> tip(inquiry, at))).orElse(null)));
    }

    GridCanvas canvas() {
        return canvas;
    }

    void begin(Scenario next) {
        scenario = next;
        shown = Optional.empty();
        faces.clear();
        terrain.clear();
        sprites.useColoursOf(next);
        if (next instanceof StrategoScenario stratego) {
            field.show(stratego);
        }
        canvas.setGrid(next.columns(), next.rows(), GRAIN);
    }

    void show(Inquiry inquiry) {
        shown = Optional.of(inquiry);
        canvas.redraw();
    }

    private void paint(GC gc, Grid grid, Inquiry inquiry) {
        Board board = inquiry.board();
        paintGround(gc, grid, board);
        inquiry.decision().ifPresent(decision -> paintGhost(gc, grid, decision, board));
        board.pieces().forEach(piece -> paintFace(gc, grid, piece));
        gc.setAntialias(SWT.ON);
        gc.setFont(small);
        board.pieces().forEach(piece -> paintBadge(gc, grid, piece, inquiry));
        if (inquiry.decision().isPresent()) {
            dimBystanders(gc, grid, inquiry);
        }
        if (inquiry.recalled().isEmpty()) {

            inquiry.game().event().stream()
                    .flatMap(event -> event.squares().stream())
                    .forEach(square -> grid.outline(gc, square, Pen.WHITE, 2));
        }

        inquiry.unit().flatMap(board::piece).ifPresent(piece -> grid.outline(gc, piece.at(), Paints.SELECTION, 3));
        if (inquiry.decision().isPresent()) {
            new Arrows(gc, grid, inquiry).paint();
        }
        gc.setAntialias(SWT.DEFAULT);
    }

    private void paintGround(GC gc, Grid grid, Board board) {
        if (scenario instanceof WargameScenario wargame) {
            for (Square square : grid.toPaint(gc)) {
                int slot = board.terrainAt(square)
                        .orElseGet(() -> wargame.terrainAt(square).getSlot());
                terrain.computeIfAbsent(slot, scenario::terrainIcon)
                        .ifPresent(art -> sprites.draw(gc, art, grid.bounds(square)));
            }
        } else {
            field.ground().paint(gc, grid);
        }
        gc.setAlpha(VEIL);
        gc.setBackground(Paints.INK);
        gc.fillRectangle(grid.bounds());
        Layer.LINES.paint(gc, grid);
        gc.setAlpha(255);
    }

    /** A unit that has carried out its orders leaves a trace where its arrows begin. */
    private void paintGhost(GC gc, Grid grid, Decision decision, Board board) {
        gc.setAlpha(GHOST);
        decision.unit()
                .flatMap(decision.board()::piece)
                .filter(piece -> board.pieceAt(piece.at()).isEmpty())
                .ifPresent(piece -> paintFace(gc, grid, piece));
        gc.setAlpha(255);
    }

    private static void dimBystanders(GC gc, Grid grid, Inquiry inquiry) {
        Set<Square> involved = inquiry.options().stream()
                .flatMap(option -> Stream.concat(option.from().stream(), option.to().stream()))
                .collect(Collectors.toSet());
        Set<UnitId> subjects = Stream.of(inquiry.unit(), inquiry.decision().flatMap(Decision::unit))
                .flatMap(Optional::stream)
                .collect(Collectors.toSet());
        inquiry.board().pieces().stream()
                .filter(piece -> !involved.contains(piece.at()) && !subjects.contains(piece.id()))
                .forEach(piece -> grid.tint(gc, piece.at(), Paints.INK, BYSTANDER));
    }

    private void paintFace(GC gc, Grid grid, Piece piece) {
        faces.computeIfAbsent(piece.iconSlot(), scenario::unitIcon)
                .ifPresent(art -> sprites.draw(gc, art, grid.bounds(piece.at())));
    }

    /** A wargame unit's strength, or a question mark on a Stratego unit that the side to decide does not know. */
    private static void paintBadge(GC gc, Grid grid, Piece piece, Inquiry inquiry) {
        Rectangle box = grid.bounds(piece.at());
        var corner = new Point(box.x + box.width - 6, box.y + box.height - 5);
        if (piece.strength().isPresent()) {
            Paints.badge(gc, Integer.toString(piece.strength().getAsInt()), corner, Paints.INK, Pen.WHITE);
        } else if (!piece.exposed() && piece.id().side() != BeliefList.believer(inquiry)) {
            Paints.badge(gc, "?", corner, Paints.INK, Pen.WHITE);
        }
    }

    private static String tip(Inquiry inquiry, Square square) {
        var lines = new ArrayList<String>();
        Optional<Piece> piece = inquiry.board().pieceAt(square);
        lines.add(square
                + piece.map(unit -> "  " + Words.of(unit.id().side()) + "'s " + BeliefList.truth(unit))
                        .orElse(""));
        piece.stream()
                .flatMap(unit -> inquiry.game().beliefs().getOrDefault(unit.id(), List.of()).stream())
                .forEach(belief -> lines.add("Believed: " + belief.value() + " (" + belief.reason() + ")"));
        inquiry.optionsEndingAt(square).stream()
                .limit(MOST_MOVES_IN_A_TIP)
                .forEach(option -> lines.add(
                        "From " + Words.of(option.from()) + ", scored " + option.score() + ": " + option.reason()));
        return LegacyActionTools.escapeMnemonics(String.join("\n", lines));
    }
}
