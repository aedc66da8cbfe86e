package org.sandtable.ui.editors;

import java.util.List;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;

/**
 * Checks a scenario soon after the typing in any of its files stops, and when unsaved text is thrown away. It watches
 * buffers rather than editors, so it serves every kind of editor.
 */
final class LiveChecks {
    private static final long QUIET_MILLISECONDS = 300;

    private final Job job = Job.createSystem("Checking scenarios", this::checkDue);
    private final TextWatcher watcher = new TextWatcher(this::checkSoon);

    void start() {
        watcher.start();
    }

    void stop() throws InterruptedException {
        watcher.stop();
        job.cancel();
        job.join();
    }

    private void checkSoon(IProject scenario) {
        Markers.OUTDATED.add(scenario);
        job.cancel();
        job.schedule(QUIET_MILLISECONDS);
    }

    private IStatus checkDue(IProgressMonitor monitor) {
        try {
            for (IProject scenario : List.copyOf(Markers.OUTDATED)) {
                Markers.check(scenario);
            }
            return Status.OK_STATUS;
        } catch (CoreException e) {
            return e.getStatus();
        }
    }
}
