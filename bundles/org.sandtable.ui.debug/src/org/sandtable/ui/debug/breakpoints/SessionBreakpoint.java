package org.sandtable.ui.debug.breakpoints;

import java.util.Optional;
import org.eclipse.debug.core.model.IBreakpoint;
import org.sandtable.debug.session.Breakpoint;
import org.sandtable.ui.debug.Debuggee;
import org.sandtable.ui.debug.Debugger;

/** A breakpoint of the workspace. While it is registered and enabled, the game being debugged stops at it. */
public interface SessionBreakpoint extends IBreakpoint {
    /** Empty if it has nothing to do with this game. */
    Optional<Breakpoint> in(Debuggee game);

    /** For the Breakpoints view. */
    String label();

    @Override
    default String getModelIdentifier() {
        return Debugger.MODEL;
    }
}
