package org.sandtable.ui.debug.model;

import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.debug.ui.IDebugView;
import org.eclipse.debug.ui.sourcelookup.ISourceDisplay;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.progress.UIJob;
import org.sandtable.debug.session.Cause;

/**
 * Shows a frame's line in whichever text fits it at that moment. Assembly language opens no editor. It is a job so that
 * it comes after the job in which the platform takes the last suspension's pointer away.
 */
final class SourceDisplay extends UIJob implements ISourceDisplay {
    private OrdersFrame frame;

    SourceDisplay() {
        super("Showing the source");
        setSystem(true);
    }

    @Override
    public void displaySource(Object element, IWorkbenchPage page, boolean force) {
        frame = (OrdersFrame) element;
        // After a save, the file on top is likely to be changed again, so it stays there until a frame is clicked.
        boolean clicked = page.getActivePart() instanceof IDebugView;
        if (frame.game()
                .suspension()
                .filter(now -> clicked || now.cause() != Cause.Plain.PLAYED_AGAIN)
                .isPresent()) {
            schedule();
        }
    }

    @Override
    public IStatus runInUIThread(IProgressMonitor monitor) {
        frame.showSource();
        return Status.OK_STATUS;
    }
}
