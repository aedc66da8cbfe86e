package org.sandtable.ui.debug.breakpoints;

import java.util.Map;
import java.util.Optional;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.ui.IEditorInput;
import org.sandtable.debug.session.Breakpoint;
import org.sandtable.ui.debug.Debuggee;

/** Stops before a line of Orders. */
public final class StatementBreakpoint extends SourceBreakpoint {
    private static final String MARKER = "org.sandtable.lineBreakpoint";
    private static final String CONDITION = "org.sandtable.condition";
    private static final String HIT_COUNT = "org.sandtable.hitCount";

    static StatementBreakpoint add(IEditorInput source, int line) throws CoreException {
        var added = new StatementBreakpoint();
        added.register(MARKER, source, line, Map.of());
        return added;
    }

    /** Blank for none. */
    String condition() {
        return getMarker().getAttribute(CONDITION, "");
    }

    /** 0 for every hit. */
    int hitCount() {
        return getMarker().getAttribute(HIT_COUNT, 0);
    }

    void restrict(String condition, int hitCount) throws CoreException {
        setAttributes(new String[] {CONDITION, HIT_COUNT}, new Object[] {condition, hitCount});
        setAttribute(IMarker.MESSAGE, label());
    }

    @Override
    public Optional<Breakpoint> in(Debuggee game) {
        return fileIn(game).map(file -> new Breakpoint.Line(file, line(), condition(), hitCount()));
    }

    @Override
    public String label() {
        return fileName() + ":" + line()
                + (condition().isBlank() ? "" : " if " + condition())
                + (hitCount() == 0 ? "" : ", at hit " + hitCount());
    }
}
