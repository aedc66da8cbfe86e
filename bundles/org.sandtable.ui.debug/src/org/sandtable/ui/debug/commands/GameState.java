package org.sandtable.ui.debug.commands;

import java.util.Map;
import org.eclipse.debug.core.DebugEvent;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.IDebugEventSetListener;
import org.eclipse.ui.AbstractSourceProvider;
import org.eclipse.ui.ISources;
import org.eclipse.ui.services.IServiceLocator;
import org.sandtable.ui.debug.Debugger;
import org.sandtable.ui.debug.Ui;
import org.sandtable.ui.emulator.launch.GameProcess;

/** Tells the expressions of plugin.xml whether a game is PLAYED, RUNNING under the debugger, SUSPENDED or NONE. */
public final class GameState extends AbstractSourceProvider implements IDebugEventSetListener {
    private static final String VARIABLE = "org.sandtable.gameState";

    private enum State {
        NONE,
        PLAYED,
        RUNNING,
        SUSPENDED
    }

    @Override
    public void initialize(IServiceLocator locator) {
        DebugPlugin.getDefault().addDebugEventListener(this);
    }

    @Override
    public void handleDebugEvents(DebugEvent[] events) {
        Ui.later(() -> fireSourceChanged(ISources.WORKBENCH, getCurrentState()));
    }

    @Override
    public Map<String, String> getCurrentState() {
        State state = Debugger.current()
                .map(game -> game.suspension().isPresent() ? State.SUSPENDED : State.RUNNING)
                .orElse(GameProcess.current().isPresent() ? State.PLAYED : State.NONE);
        return Map.of(VARIABLE, state.name());
    }

    @Override
    public String[] getProvidedSourceNames() {
        return new String[] {VARIABLE};
    }

    @Override
    public void dispose() {
        DebugPlugin.getDefault().removeDebugEventListener(this);
    }
}
