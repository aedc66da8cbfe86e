package org.sandtable.ui.editors.forces;

import java.util.HashSet;
import java.util.function.Consumer;
import org.eclipse.jface.action.IAction;
import org.eclipse.swt.graphics.GC;
import org.sandtable.games.wargame.Outlook;
import org.sandtable.games.wargame.Reach;
import org.sandtable.ui.editors.Actions;
import org.sandtable.ui.editors.board.Grid;
import org.sandtable.ui.editors.widgets.Pen;

/** A part of a unit's outlook, drawn on the map. */
enum Overlay {
    MOVES("Show Where It Can Move", "unit-moves") {
        @Override
        void paint(GC gc, Grid grid, Outlook outlook) {
            var squares = new HashSet<>(outlook.reach().moves().keySet());
            squares.forEach(square -> grid.tint(gc, square, Pen.WHITE, TINT));
            squares.add(outlook.unit().getSquare());
            new Marks(gc, grid).border(squares, Marks.MOVES);
        }
    },
    FIRE("Show What It Can Hit", "unit-fire") {
        @Override
        void paint(GC gc, Grid grid, Outlook outlook) {
            var marks = new Marks(gc, grid);
            Reach reach = outlook.reach();
            marks.border(reach.shots().keySet(), Marks.FIRE);
            reach.groundTargets().forEach(square -> marks.dot(square, Marks.FIRE));
            reach.targets().forEach(square -> marks.ring(square, true));
            reach.targetsAfterMoving().forEach(square -> marks.ring(square, false));
        }
    },
    ORDERS("Show What Classic Does with It", "unit-orders") {
        @Override
        void paint(GC gc, Grid grid, Outlook outlook) {
            var marks = new Marks(gc, grid);
            outlook.plan().routes().stream()
                    .filter(route -> !route.isEmpty())
                    .limit(MOST_ARROWS)
                    .forEach(route -> marks.arrow(outlook.unit().getSquare(), route, Marks.ORDERS));
        }
    };

    private static final int TINT = 80;

    /** One for each way in which a roaming unit can set off. */
    private static final int MOST_ARROWS = 8;

    private final String label;
    private final String icon;

    Overlay(String label, String icon) {
        this.label = label;
        this.icon = icon;
    }

    IAction toggle(Consumer<Boolean> effect) {
        IAction action = Actions.EDITORS.toggle(label, icon, effect);
        action.setChecked(true);
        return action;
    }

    abstract void paint(GC gc, Grid grid, Outlook outlook);
}
