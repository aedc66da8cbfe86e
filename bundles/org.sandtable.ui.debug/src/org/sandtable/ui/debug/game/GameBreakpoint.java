package org.sandtable.ui.debug.game;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.sandtable.debug.game.Piece;
import org.sandtable.debug.game.UnitId;
import org.sandtable.debug.game.Words;
import org.sandtable.debug.session.Breakpoint;
import org.sandtable.model.Side;
import org.sandtable.ui.debug.Debuggee;
import org.sandtable.ui.debug.Debugger;
import org.sandtable.ui.debug.Ui;
import org.sandtable.ui.debug.breakpoints.SessionBreakpoint;

/** Stops at something that happens in the game, rather than at a line. Its marker's attributes are a stored form. */
public final class GameBreakpoint extends org.eclipse.debug.core.model.Breakpoint implements SessionBreakpoint {
    private static final String MARKER = "org.sandtable.ui.debug.gameBreakpoint";
    private static final String OCCASION = "org.sandtable.occasion";
    private static final String NUMBER = "org.sandtable.number";
    private static final String SIDE = "org.sandtable.side";

    /** The title of the scenario to which a unit belongs. Its recordings have it too. */
    private static final String TITLE = "org.sandtable.title";

    private enum Occasion {
        COMPUTERS_TURN,
        UNIT_DECIDES,
        FIGHT,
        TURN
    }

    static void addAtComputersTurn() {
        add(root(), Occasion.COMPUTERS_TURN, "When the computer's turn begins", Map.of());
    }

    static void addAtFight() {
        add(root(), Occasion.FIGHT, "At a fight", Map.of());
    }

    static void addOnTurn(int turn) {
        add(root(), Occasion.TURN, "On turn " + turn, Map.of(NUMBER, turn));
    }

    static void addFor(Piece piece, Debuggee game) {
        Side side = piece.id().side();
        // Stratego's units share their names.
        String which = piece.strength().isEmpty() ? " (then at " + piece.at() + ")" : "";
        add(
                game.scenario().map(IResource.class::cast).orElse(root()),
                Occasion.UNIT_DECIDES,
                titleOf(game) + ": when " + Words.of(side) + "'s " + piece.name() + which + " decides",
                Map.of(NUMBER, piece.id().number(), SIDE, side.name(), TITLE, titleOf(game)));
    }

    private static void add(IResource owner, Occasion occasion, String label, Map<String, Object> details) {
        var attributes = new HashMap<>(details);
        attributes.putAll(Map.of(
                ID, Debugger.MODEL, ENABLED, true, PERSISTED, true, OCCASION, occasion.name(), IMarker.MESSAGE, label));
        try {
            var breakpoint = new GameBreakpoint();
            breakpoint.setMarker(owner.createMarker(MARKER, attributes));
            DebugPlugin.getDefault().getBreakpointManager().addBreakpoint(breakpoint);
        } catch (CoreException e) {
            Ui.report(e);
        }
    }

    /** The one that the workspace has for a stop, whether it is enabled or not. */
    static Optional<GameBreakpoint> find(Breakpoint stop) {
        return Stream.of(DebugPlugin.getDefault().getBreakpointManager().getBreakpoints(Debugger.MODEL))
                .filter(GameBreakpoint.class::isInstance)
                .map(GameBreakpoint.class::cast)
                .filter(each ->
                        Debugger.current().map(each::in).orElseGet(each::stop).equals(Optional.of(stop)))
                .findFirst();
    }

    private static IResource root() {
        return ResourcesPlugin.getWorkspace().getRoot();
    }

    private static String titleOf(Debuggee game) {
        return game.session().build().scenario().title();
    }

    @Override
    public Optional<Breakpoint> in(Debuggee game) {
        return stop().filter(
                        any -> getMarker().getAttribute(TITLE, titleOf(game)).equals(titleOf(game)));
    }

    /** Empty once the marker is gone. */
    private Optional<Breakpoint> stop() {
        IMarker marker = getMarker();
        int number = marker.getAttribute(NUMBER, 0);
        return Optional.ofNullable(marker.getAttribute(OCCASION, null)).map(name -> switch (Occasion.valueOf(name)) {
            case COMPUTERS_TURN -> new Breakpoint.ComputerTurn();
            case FIGHT -> new Breakpoint.Fight();
            case TURN -> new Breakpoint.Turn(number);
            case UNIT_DECIDES ->
                new Breakpoint.UnitDecides(new UnitId(Side.valueOf(marker.getAttribute(SIDE, "")), number));
        });
    }

    @Override
    public String label() {
        return getMarker().getAttribute(IMarker.MESSAGE, "");
    }

    boolean isOn() {
        return getMarker().getAttribute(ENABLED, false);
    }

    void turnOn() {
        if (!isOn()) {
            toggle();
        }
    }

    /** Enables it if it is disabled, and otherwise removes it. */
    void toggle() {
        try {
            if (isOn()) {
                delete();
            } else {
                setEnabled(true);
            }
        } catch (CoreException e) {
            Ui.report(e);
        }
    }
}
