package org.sandtable.ui.editors;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.IFileBuffer;
import org.eclipse.core.filebuffers.IFileBufferListener;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocumentListener;

/**
 * Checks a scenario soon after the typing in any of its files stops, and when unsaved text is thrown away. It watches
 * buffers rather than editors, so it serves every kind of editor.
 */
final class LiveChecks implements IFileBufferListener {
    private static final long QUIET_MILLISECONDS = 300;

    private final Set<IProject> due = ConcurrentHashMap.newKeySet();
    private final Job job = Job.createSystem("Checking scenarios", this::checkDue);

    void start() {
        FileBuffers.getTextFileBufferManager().addFileBufferListener(this);
        Arrays.stream(FileBuffers.getTextFileBufferManager().getFileBuffers()).forEach(this::bufferCreated);
    }

    void stop() throws InterruptedException {
        FileBuffers.getTextFileBufferManager().removeFileBufferListener(this);
        job.cancel();
        job.join();
    }

    private void checkSoon(IFileBuffer buffer) {
        if (buffer.getLocation() != null) {
            var file = ResourcesPlugin.getWorkspace().getRoot().findMember(buffer.getLocation());
            ScenarioProjects.of(file).ifPresent(scenario -> {
                due.add(scenario);
                job.cancel();
                job.schedule(QUIET_MILLISECONDS);
            });
        }
    }

    private IStatus checkDue(IProgressMonitor monitor) {
        try {
            for (IProject scenario : List.copyOf(due)) {
                due.remove(scenario);
                Markers.check(scenario);
            }
            return Status.OK_STATUS;
        } catch (CoreException e) {
            return e.getStatus();
        }
    }

    @Override
    public void bufferCreated(IFileBuffer buffer) {
        if (buffer instanceof ITextFileBuffer text) {
            text.getDocument().addDocumentListener(new IDocumentListener() {
                @Override
                public void documentAboutToBeChanged(DocumentEvent event) {}

                @Override
                public void documentChanged(DocumentEvent event) {
                    checkSoon(buffer);
                }
            });
        }
    }

    @Override
    public void bufferDisposed(IFileBuffer buffer) {
        if (buffer.isDirty()) {
            checkSoon(buffer);
        }
    }

    @Override
    public void dirtyStateChanged(IFileBuffer buffer, boolean isDirty) {}

    @Override
    public void bufferContentAboutToBeReplaced(IFileBuffer buffer) {}

    @Override
    public void bufferContentReplaced(IFileBuffer buffer) {}

    @Override
    public void stateChanging(IFileBuffer buffer) {}

    @Override
    public void stateValidationChanged(IFileBuffer buffer, boolean isStateValidated) {}

    @Override
    public void underlyingFileMoved(IFileBuffer buffer, IPath path) {}

    @Override
    public void underlyingFileDeleted(IFileBuffer buffer) {}

    @Override
    public void stateChangeFailed(IFileBuffer buffer) {}
}
