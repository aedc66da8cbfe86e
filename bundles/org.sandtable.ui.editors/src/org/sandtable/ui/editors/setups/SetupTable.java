package org.sandtable.ui.editors.setups;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.IWorkbenchCommandConstants;
import org.sandtable.model.Rank;
import org.sandtable.model.Square;
import org.sandtable.model.view.Ranks;
import org.sandtable.scenario.setups.Formation;
import org.sandtable.ui.editors.board.Gesture;
import org.sandtable.ui.editors.board.Grid;
import org.sandtable.ui.editors.board.GridCanvas;
import org.sandtable.ui.editors.board.Tool;
import org.sandtable.ui.editors.graphical.Editing;

/** The board and the tray, as on a table. A piece moves by a drag, or by a click on it and another where it goes. */
final class SetupTable {
    private static final int RIGHT_BUTTON = 3;

    private final Editing editing;
    private final BiConsumer<String, UnaryOperator<Formation>> arrange;
    private final GridCanvas canvas;
    private final TablePainter painter;
    private TableLayout layout;

    /** The cell whose piece was clicked, and waits for a second click. */
    private Optional<Square> inHand = Optional.empty();

    /** @param arrange makes a named change to the set-up that is shown */
    SetupTable(Composite parent, Editing editing, BiConsumer<String, UnaryOperator<Formation>> arrange) {
        this.editing = editing;
        this.arrange = arrange;
        canvas = new GridCanvas(parent);
        GridDataFactory.fillDefaults().grab(true, true).applyTo(canvas);
        painter = new TablePainter(canvas);
        canvas.addLayer(painter);
        canvas.addLayer((gc, grid) -> inHand.ifPresent(cell -> painter.paintInHand(gc, grid, cell)));
        canvas.setTool(this::press);
        canvas.onPoint(this::describe);
        canvas.addListener(SWT.KeyDown, this::key);
        editing.handle(IWorkbenchCommandConstants.EDIT_DELETE, canvas, () -> takeBack(canvas.cursor()));
    }

    void show(Formation formation) {
        layout = new TableLayout(formation);
        inHand = inHand.filter(
                cell -> layout.trayAt(cell).isPresent() && layout.pieceAt(cell).isPresent());
        painter.show(layout);
        canvas.setGrid(layout.columns(), layout.rows(), formation.board().iconSize());
    }

    void point(List<Remark> remarks) {
        painter.point(remarks);
        canvas.redraw();
    }

    void setFocus() {
        canvas.setFocus();
    }

    private void describe(Optional<Square> cell) {
        Formation formation = layout.formation();
        String text = cell.flatMap(layout::trayAt)
                .map(rank -> "%s: %d of %d placed"
                        .formatted(
                                nameOf(rank),
                                formation.board().count(rank) - formation.left(rank),
                                formation.board().count(rank)))
                .or(() -> cell.flatMap(layout::pieceAt).map(this::nameOf))
                .orElse("Drag pieces, or type 1-9, 0 for 10, B or F. A right click or Delete takes one back.");
        editing.status(cell.isPresent() ? text : "");
    }

    private String nameOf(Rank rank) {
        return layout.formation().board().rankName(rank) + " (" + Ranks.symbol(rank) + ")";
    }

    private Optional<Gesture> press(Tool.Press press) {
        if (press.button() == RIGHT_BUTTON) {
            inHand = Optional.empty();
            takeBack(press.square());
            return Optional.empty();
        }
        return Optional.of(new Carry(press.square()));
    }

    private void click(Square cell) {
        Optional<Square> from = inHand;
        if (from.filter(cell::equals).isPresent()) {
            inHand = Optional.empty();
        } else if (from.isPresent() && layout.squareAt(cell).isPresent()) {
            move(from.get(), cell);
        } else {
            inHand = layout.pieceAt(cell).map(rank -> cell);
        }
    }

    private void move(Square from, Square to) {
        layout.squareAt(to).ifPresent(target -> layout.squareAt(from)
                .ifPresentOrElse(
                        source -> arrange.accept("Move a Piece", old -> old.swapped(source, target)),
                        () -> layout.trayAt(from).ifPresent(rank -> place(rank, target))));
    }

    private boolean place(Rank rank, Square square) {
        if (layout.formation().without(square).left(rank) <= 0) {
            editing.status("The tray has no " + nameOf(rank) + " left");
            return false;
        }
        arrange.accept("Place a Piece", old -> old.with(square, rank));
        return true;
    }

    private void takeBack(Square cell) {
        layout.squareAt(cell).ifPresent(square -> arrange.accept("Take a Piece Back", old -> old.without(square)));
    }

    private void key(Event event) {
        if (event.character == SWT.ESC) {
            inHand = Optional.empty();
        } else if (event.character == SWT.BS) {
            takeBack(canvas.cursor());
        } else if ((event.stateMask & (SWT.MOD1 | SWT.MOD3)) == 0) {
            String symbol = event.character == '0' ? "10" : String.valueOf(event.character);
            Rank.VALUES.stream()
                    .filter(rank -> Ranks.symbol(rank).equalsIgnoreCase(symbol))
                    .findFirst()
                    .ifPresent(this::type);
        }
    }

    /** Typing fills the set-up as it would a page, from the front left if the cursor is not on it. */
    private void type(Rank rank) {
        List<Square> squares = layout.formation().squares();
        Square square = layout.squareAt(canvas.cursor()).orElse(squares.get(0));
        if (place(rank, square)) {
            canvas.moveCursor(layout.cellOf(squares.get((squares.indexOf(square) + 1) % squares.size())));
        }
    }

    private final class Carry implements Gesture {
        private final Square from;
        private Square to;

        Carry(Square from) {
            this.from = from;
        }

        @Override
        public void dragTo(Square cell) {
            to = cell;
        }

        @Override
        public void paint(GC gc, Grid grid) {
            layout.pieceAt(from).ifPresent(rank -> painter.paintCarried(gc, grid, rank, from, to));
        }

        @Override
        public void finish(boolean onGrid) {
            if (onGrid && to.equals(from)) {
                click(from);
                return;
            }
            inHand = Optional.empty();
            if (!onGrid || layout.isBesideBoard(to)) {
                takeBack(from);
            } else if (layout.pieceAt(from).isPresent()) {
                move(from, to);
            }
        }
    }
}
