package org.sandtable.ui.debug.model;

import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.debug.ui.sourcelookup.ISourceDisplay;
import org.eclipse.ui.IWorkbenchPage;
import org.sandtable.debug.game.Decision;
import org.sandtable.debug.game.Option;
import org.sandtable.debug.session.Cause;
import org.sandtable.debug.session.Suspension;
import org.sandtable.ui.debug.Ui;

/** Chooses the source to show when a game stops, and when the user selects one of its calls. */
final class SourceDisplay implements ISourceDisplay {
    private final GameThread thread;

    SourceDisplay(GameThread thread) {
        this.thread = thread;
    }

    /** Call on the UI thread. It does nothing if the game has gone on since. */
    void stoppedAt(Suspension stop) {
        // After a save, the file on top is likely to be changed again, so it stays there.
        if (thread.suspension().orElse(null) != stop || stop.cause() == Cause.Plain.PLAYED_AGAIN) {
            return;
        }
        // Once an opponent has answered, only the rules are under way, and they do not say why.
        stop.game()
                .decisionJustMade()
                .flatMap(Decision::leadingOption)
                .map(Option::source)
                .ifPresentOrElse(thread.game()::show, () -> thread.topFrame().ifPresent(OrdersFrame::showSource));
    }

    /** The platform also asks after most stops, which {@link #stoppedAt} has seen to. */
    @Override
    public void displaySource(Object frame, IWorkbenchPage page, boolean force) {
        if (force
                || page.getActivePart() != null
                        && page.getActivePart() == page.findView(IDebugUIConstants.ID_DEBUG_VIEW)) {
            Ui.later(((OrdersFrame) frame)::showSource);
        }
    }
}
