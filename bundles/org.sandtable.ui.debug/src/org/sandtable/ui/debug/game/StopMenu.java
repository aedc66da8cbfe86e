package org.sandtable.ui.debug.game;

import java.util.stream.Stream;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IContributionItem;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.ui.actions.CompoundContributionItem;
import org.sandtable.debug.game.Piece;
import org.sandtable.debug.session.Breakpoint;
import org.sandtable.ui.debug.Debuggee;
import org.sandtable.ui.debug.Debugger;
import org.sandtable.ui.debug.Ui;
import org.sandtable.ui.editors.Actions;

/** The menu entries that set and clear the game's breakpoints. They work before a game is launched, too. */
public final class StopMenu extends CompoundContributionItem {
    /** The rules count turns in a word. */
    private static final int LAST_TURN = 0xFFFF;

    @Override
    protected IContributionItem[] getContributionItems() {
        return Stream.of(
                        toggle(
                                "Stop When the &Computer's Turn Begins",
                                new Breakpoint.ComputerTurn(),
                                GameBreakpoint::addAtComputersTurn),
                        toggle("Stop at a &Fight", new Breakpoint.Fight(), GameBreakpoint::addAtFight),
                        Actions.entry("Stop on &Turn...", StopMenu::askForTurn))
                .map(ActionContributionItem::new)
                .toArray(IContributionItem[]::new);
    }

    /** A tool-bar button that opens the entries. */
    static IAction dropDown(Control owner) {
        var entries = new MenuManager();
        entries.add(new StopMenu());
        Menu menu = entries.createContextMenu(owner);
        return GamePart.ACTIONS.button("Stop the Game When...", "stop-when", () -> menu.setVisible(true));
    }

    static IAction forUnit(Piece piece, Debuggee game) {
        return toggle(
                "Stop When This &Unit Decides",
                new Breakpoint.UnitDecides(piece.id()),
                () -> GameBreakpoint.addFor(piece, game));
    }

    private static IAction toggle(String text, Breakpoint stop, Runnable add) {
        boolean on = GameBreakpoint.find(stop).filter(GameBreakpoint::isOn).isPresent();
        return Actions.tickedEntry(
                text, on, () -> GameBreakpoint.find(stop).ifPresentOrElse(GameBreakpoint::toggle, add));
    }

    private static void askForTurn() {
        int now = Debugger.current()
                .flatMap(Debuggee::suspension)
                .map(stop -> stop.game().turn())
                .orElse(0);
        var dialog = new InputDialog(
                Ui.page().getWorkbenchWindow().getShell(),
                "Stop on Turn",
                "Stop as this turn begins:",
                Integer.toString(now + 1),
                StopMenu::faultOf);
        if (dialog.open() == Window.OK) {
            int turn = Integer.parseInt(dialog.getValue().strip());
            GameBreakpoint.find(new Breakpoint.Turn(turn))
                    .ifPresentOrElse(GameBreakpoint::turnOn, () -> GameBreakpoint.addOnTurn(turn));
        }
    }

    /** Null if there is none. */
    private static String faultOf(String typed) {
        String digits = typed.strip();
        return digits.matches("0*[1-9][0-9]{0,4}") && Integer.parseInt(digits) <= LAST_TURN
                ? null
                : "A turn is a number from 1 to " + LAST_TURN + ".";
    }
}
