package org.sandtable.ui.editors.setups;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Control;
import org.sandtable.model.Rank;
import org.sandtable.model.Side;
import org.sandtable.model.Square;
import org.sandtable.model.text.Severity;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.scenario.setups.Formation;
import org.sandtable.ui.editors.board.Grid;
import org.sandtable.ui.editors.board.Layer;
import org.sandtable.ui.editors.board.StrategoBoard;
import org.sandtable.ui.editors.board.StrategoBoard.Piece;
import org.sandtable.ui.editors.widgets.Pen;

/** Paints the board, the tray, and the squares that remarks point at. */
final class TablePainter implements Layer {

    private static final Color ERROR = new Color(225, 30, 30);
    private static final Color HINT = new Color(255, 150, 0);
    private static final Color IN_HAND = new Color(255, 235, 60);

    private final Control canvas;
    private final StrategoBoard art;
    private TableLayout layout;
    private List<Remark> remarks = List.of();

    TablePainter(Control canvas) {
        this.canvas = canvas;
        art = new StrategoBoard(canvas);
    }

    void show(TableLayout shown) {
        layout = shown;
        art.show(shown.formation().board());
    }

    void point(List<Remark> pointing) {
        remarks = pointing;
    }

    @Override
    public void paint(GC gc, Grid cells) {
        if (layout != null) {
            paintBoard(gc, cells);
            layout.tray().forEach(rank -> paintTray(gc, cells, rank));
        }
    }

    private void paintBoard(GC gc, Grid cells) {
        Formation formation = layout.formation();
        StrategoScenario board = formation.board();
        Grid grid = layout.boardGrid(cells);
        Rectangle clip = gc.getClipping();
        gc.setClipping(clip.intersection(cells.bounds()));
        art.ground().paint(gc, grid);
        Layer.LINES.paint(gc, grid);
        gc.setAlpha(255);
        Map<Square, Piece> pieces = new HashMap<>();
        formation.pieces().forEach((square, rank) -> pieces.put(square, Piece.faceUp(Side.BLUE, rank)));
        board.squares().stream()
                .filter(square -> board.isHome(Side.RED, square))
                .forEach(square -> pieces.put(square, Piece.faceDown(Side.RED)));
        art.pieces(() -> pieces).paint(gc, grid);
        board.squares().stream()
                .filter(square -> !formation.covers(square))
                .forEach(square -> grid.tint(gc, square, canvas.getBackground(), 110));
        for (Remark remark : remarks) {
            Color colour = remark.severity() == Severity.ERROR ? ERROR : HINT;

            for (Square square : remark.squares()) {
                grid.tint(gc, square, colour, 50);
                grid.outline(gc, square, colour, 3);
            }
        }
        gc.setClipping(clip);
    }

    private void paintTray(GC gc, Grid cells, Rank rank) {
        Square cell = layout.cellOf(rank);
        Rectangle box = cells.bounds(cell);
        int left = layout.formation().left(rank);
        art.draw(gc, Piece.faceUp(Side.BLUE, rank), box);
        if (left <= 0) {
            cells.tint(gc, cell, canvas.getBackground(), 170);
        }
        if (left != 0) {
            String count = left > 0 ? "×" + left : Integer.toString(left);
            Point size = gc.stringExtent(count);
            int x = box.x + box.width - size.x - 4;
            int y = box.y + box.height - size.y;
            gc.setBackground(left > 0 ? Pen.BLACK : ERROR);
            gc.fillRoundRectangle(x, y, size.x + 4, size.y, 6, 6);
            gc.setForeground(Pen.WHITE);
            gc.drawString(count, x + 2, y, true);
        }
    }

    void paintInHand(GC gc, Grid cells, Square cell) {
        cells.outline(gc, cell, IN_HAND, 4);
    }

    /** The piece floats a little above the cell where it would land. */
    void paintCarried(GC gc, Grid cells, Rank rank, Square from, Square to) {
        cells.tint(gc, from, Pen.BLACK, 120);
        paintInHand(gc, cells, to);
        Rectangle box = cells.bounds(to);
        int lift = cells.cell() / 8;
        art.draw(gc, Piece.faceUp(Side.BLUE, rank), new Rectangle(box.x - lift, box.y - lift, box.width, box.height));
    }
}
