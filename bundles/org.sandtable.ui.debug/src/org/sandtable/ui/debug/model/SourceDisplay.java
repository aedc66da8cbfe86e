package org.sandtable.ui.debug.model;

import java.util.Optional;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.debug.ui.sourcelookup.ISourceDisplay;
import org.eclipse.ui.IWorkbenchPage;
import org.sandtable.compiler.ir.Position;
import org.sandtable.debug.session.Cause;
import org.sandtable.debug.session.Suspension;

/** Shows a frame's line in whichever text fits it at that moment. Assembly language opens no editor. */
final class SourceDisplay implements ISourceDisplay {
    private Optional<Suspension> seen = Optional.empty();

    @Override
    public void displaySource(Object element, IWorkbenchPage page, boolean force) {
        var frame = (OrdersFrame) element;
        Optional<Suspension> now = frame.getDebugTarget().thread().suspension();
        boolean isNew = now.orElse(null) != seen.orElse(null);
        seen = now;
        // The user has just saved the file on top, and is likely to change it again.
        if (now.isEmpty() || isNew && now.get().cause() == Cause.Plain.PLAYED_AGAIN) {
            return;
        }
        // The platform remembers each locator's answers, so every look-up has a locator of its own.
        frame.call()
                .position()
                .map(Position::file)
                .flatMap(frame.game()::sourceOf)
                .ifPresent(source -> DebugUITools.displaySource(DebugUITools.lookupSource(frame, any -> source), page));
    }
}
