package org.sandtable.ui.editors.forces;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IMenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.swt.graphics.GC;
import org.sandtable.model.Square;
import org.sandtable.model.Unit;
import org.sandtable.scenario.edit.ForcesEdits;
import org.sandtable.ui.editors.Actions;
import org.sandtable.ui.editors.board.Gesture;
import org.sandtable.ui.editors.board.Grid;
import org.sandtable.ui.editors.board.Sprites;
import org.sandtable.ui.editors.board.Tool;
import org.sandtable.ui.editors.widgets.Pen;

/** Drags the army's counters, and the flag on the square that the selected one holds. A click chooses an enemy. */
final class CounterTool implements Tool {
    private static final int SHADE = 130;

    private final Muster muster;
    private final Sprites sprites;

    CounterTool(Muster muster, Sprites sprites) {
        this.muster = muster;
        this.sprites = sprites;
    }

    @Override
    public Optional<Gesture> press(Press press) {
        Square square = press.square();
        if (press.button() != 1) {
            return Optional.empty();
        }
        List<Integer> stack = stackOn(square, muster.units());
        boolean isSelected = stack.contains(muster.selectedIndex());
        if (!isSelected && muster.selected().map(Unit::getHolds).equals(Optional.of(square))) {
            return Optional.of(new FlagDrag(square));
        }
        if (stack.isEmpty()) {
            stackOn(square, muster.deployment().enemyUnits()).stream()
                    .findFirst()
                    .ifPresent(muster::chooseEnemy);
            return Optional.empty();
        }
        int next = stack.get((stack.indexOf(muster.selectedIndex()) + 1) % stack.size());
        if (!isSelected) {
            muster.select(next);
        }
        return Optional.of(new CounterDrag(square, next));
    }

    /** The indexes of the units on a square, the first to enter first. */
    private static List<Integer> stackOn(Square square, List<Unit> units) {
        return IntStream.range(0, units.size())
                .filter(index -> square.equals(units.get(index).getSquare()))
                .boxed()
                .sorted(Comparator.comparingInt(index -> units.get(index).getEntryTurn()))
                .toList();
    }

    void fillMenu(IMenuManager menu, Square square) {
        menu.add(Actions.entry(
                "Add a Unit at " + square, () -> muster.add(() -> ForcesEdits.add(muster.deployment(), square))));
        muster.selected().ifPresent(selected -> {
            menu.add(new Separator());
            menu.add(change(
                    "Start the Selected Unit Here", unit -> ForcesEdits.place(muster.deployment(), unit, square)));
            menu.add(change("Have It Hold This Square", unit -> ForcesEdits.hold(unit, square)));
            if (selected.getHolds() != null) {
                menu.add(change("Have It Hold No Square", ForcesEdits::holdNothing));
            }
        });
    }

    private IAction change(String text, Muster.UnitChange change) {
        return Actions.entry(text, () -> muster.applyToSelected(change));
    }

    /** Once it has left its square, it shades the ground that does not bear the unit. */
    private abstract class Drag implements Gesture {
        private final Square from;
        private Square to;

        Drag(Square from) {
            this.from = from;
            to = from;
        }

        @Override
        public void dragTo(Square square) {
            to = square;
        }

        @Override
        public void paint(GC gc, Grid grid) {
            muster.selected().filter(unit -> !to.equals(from)).ifPresent(unit -> {
                grid.toPaint(gc).stream()
                        .filter(square ->
                                square.equals(from) || !muster.deployment().bears(unit.getType(), square))
                        .forEach(square -> grid.tint(gc, square, Pen.BLACK, SHADE));
                paintCarried(gc, grid, unit, to);
                boolean borne = muster.deployment().bears(unit.getType(), to);
                new Marks(gc, grid).border(Set.of(to), borne ? Pen.WHITE : Marks.FIRE);
            });
        }

        @Override
        public void finish(boolean onGrid) {
            drop(from, Optional.of(to).filter(square -> onGrid));
        }

        abstract void paintCarried(GC gc, Grid grid, Unit unit, Square square);

        /** @param end empty beyond the edge of the map */
        abstract void drop(Square start, Optional<Square> end);
    }

    private final class CounterDrag extends Drag {
        private final int clicked;

        /** @param clicked the unit to select if the counter stays, so that clicks go round a stack */
        CounterDrag(Square from, int clicked) {
            super(from);
            this.clicked = clicked;
        }

        @Override
        void paintCarried(GC gc, Grid grid, Unit unit, Square square) {
            Marks.iconOf(unit).ifPresent(icon -> sprites.draw(gc, icon, grid.bounds(square)));
        }

        @Override
        void drop(Square start, Optional<Square> end) {
            if (end.equals(Optional.of(start))) {
                muster.select(clicked);
            } else {
                end.ifPresent(
                        square -> muster.applyToSelected(unit -> ForcesEdits.place(muster.deployment(), unit, square)));
            }
        }
    }

    private final class FlagDrag extends Drag {
        FlagDrag(Square from) {
            super(from);
        }

        @Override
        void paintCarried(GC gc, Grid grid, Unit unit, Square square) {
            new Marks(gc, grid).flag(square);
        }

        @Override
        void drop(Square start, Optional<Square> end) {
            muster.applyToSelected(
                    unit -> end.map(square -> ForcesEdits.hold(unit, square)).orElse(ForcesEdits.holdNothing(unit)));
        }
    }
}
