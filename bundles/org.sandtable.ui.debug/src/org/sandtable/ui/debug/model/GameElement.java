package org.sandtable.ui.debug.model;

import org.eclipse.debug.core.DebugEvent;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.model.DebugElement;
import org.sandtable.ui.debug.Debuggee;
import org.sandtable.ui.debug.Debugger;

/** What every element of the model has. */
public abstract class GameElement extends DebugElement {
    /** @param target null for the target itself */
    protected GameElement(GameTarget target) {
        super(target);
    }

    @Override
    public GameTarget getDebugTarget() {
        return (GameTarget) super.getDebugTarget();
    }

    public Debuggee game() {
        return getDebugTarget().game();
    }

    @Override
    public final String getModelIdentifier() {
        return Debugger.MODEL;
    }

    /** A game may still report while the workbench closes. */
    @Override
    public final void fireEvent(DebugEvent event) {
        if (DebugPlugin.getDefault() != null) {
            super.fireEvent(event);
        }
    }
}
