package org.sandtable.ui.debug.change;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IResource;
import org.eclipse.ui.ide.IDE;
import org.sandtable.ui.debug.Debugger;

/** Saves the scenario, and plays the computer's latest turn again with it. */
public final class PlayAgain extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) {
        Debugger.current()
                .filter(game -> IDE.saveAllEditors(game.scenario().stream().toArray(IResource[]::new), false))
                .ifPresent(Reviser::playAgain);
        return null;
    }
}
