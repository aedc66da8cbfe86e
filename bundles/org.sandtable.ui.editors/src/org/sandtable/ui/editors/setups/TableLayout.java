package org.sandtable.ui.editors.setups;

import java.util.List;
import java.util.Optional;
import org.sandtable.model.Rank;
import org.sandtable.model.Square;
import org.sandtable.model.view.StrategoScenario;
import org.sandtable.scenario.setups.Formation;
import org.sandtable.ui.editors.board.Grid;

/**
 * Where things lie on the one grid that holds both the board and the tray, so that a drag can go from either to the
 * other. The board is shown from the enemy's front row down. A <i>cell</i> is a place on that grid.
 */
record TableLayout(Formation formation, List<Rank> tray) {
    private static final int TRAY_COLUMNS = 2;

    /** The tray has the ranks of the army, and any other that stands on the board. */
    TableLayout(Formation formation) {
        this(
                formation,
                Rank.VALUES.stream()
                        .filter(rank -> formation.board().count(rank) > 0 || formation.left(rank) < 0)
                        .toList());
    }

    private StrategoScenario board() {
        return formation.board();
    }

    private int hiddenRows() {
        return board().setupRows() - 1;
    }

    int boardRows() {
        return board().rows() - hiddenRows();
    }

    private int trayRows() {
        return (tray.size() + TRAY_COLUMNS - 1) / TRAY_COLUMNS;
    }

    int columns() {
        return board().columns() + 1 + TRAY_COLUMNS;
    }

    int rows() {
        return Math.max(boardRows(), trayRows());
    }

    /** The whole board, whose first rows lie above the grid. */
    Grid boardGrid(Grid cells) {
        return new Grid(
                board().columns(),
                board().rows(),
                cells.cell(),
                cells.left(),
                cells.top() - hiddenRows() * cells.cell());
    }

    Square cellOf(Square square) {
        return square.plus(0, -hiddenRows());
    }

    Square cellOf(Rank rank) {
        int index = tray.indexOf(rank);
        return new Square(board().columns() + 2 + index % TRAY_COLUMNS, rows() - trayRows() + 1 + index / TRAY_COLUMNS);
    }

    /** The square of the set-up rows in a cell. */
    Optional<Square> squareAt(Square cell) {
        return Optional.of(cell.plus(0, hiddenRows())).filter(formation::covers);
    }

    Optional<Rank> trayAt(Square cell) {
        return tray.stream().filter(rank -> cellOf(rank).equals(cell)).findFirst();
    }

    boolean isBesideBoard(Square cell) {
        return cell.column() > board().columns();
    }

    /** The piece that can be lifted from a cell. */
    Optional<Rank> pieceAt(Square cell) {
        return squareAt(cell).flatMap(formation::at).or(() -> trayAt(cell).filter(rank -> formation.left(rank) > 0));
    }
}
