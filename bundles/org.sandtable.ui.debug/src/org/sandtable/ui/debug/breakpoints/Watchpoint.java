package org.sandtable.ui.debug.breakpoints;

import java.util.Map;
import java.util.Optional;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.model.IWatchpoint;
import org.eclipse.ui.IEditorInput;
import org.sandtable.debug.session.Breakpoint;
import org.sandtable.ui.debug.Debuggee;

/** Stops after a statement that changes a variable. Reading one cannot be watched. */
public final class Watchpoint extends SourceBreakpoint implements IWatchpoint {
    private static final String MARKER = "org.sandtable.watchpoint";
    private static final String EXPRESSION = "org.sandtable.expression";

    /** @param line a statement that can read the expression; for a module's variable, any other line or 0 */
    static void toggle(IEditorInput source, int line, String expression) throws CoreException {
        for (SourceBreakpoint each : allIn(source)) {
            if (each instanceof Watchpoint watchpoint && watchpoint.expression().equals(expression)) {
                watchpoint.delete();
                return;
            }
        }
        new Watchpoint().register(MARKER, source, line, Map.of(EXPRESSION, expression));
    }

    private String expression() {
        return getMarker().getAttribute(EXPRESSION, "");
    }

    @Override
    public Optional<Breakpoint> in(Debuggee game) {
        return fileIn(game).map(file -> new Breakpoint.Watch(file, line(), expression()));
    }

    @Override
    public String label() {
        return expression() + " changes, in " + fileName();
    }

    @Override
    public boolean isAccess() {
        return false;
    }

    @Override
    public boolean supportsAccess() {
        return false;
    }

    @Override
    public void setAccess(boolean access) {}

    @Override
    public boolean isModification() {
        return true;
    }

    @Override
    public boolean supportsModification() {
        return false;
    }

    @Override
    public void setModification(boolean modification) {}
}
