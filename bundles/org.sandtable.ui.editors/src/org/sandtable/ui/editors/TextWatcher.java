package org.sandtable.ui.editors;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.IFileBuffer;
import org.eclipse.core.filebuffers.IFileBufferListener;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;

/** Tells when the text of a scenario's file changes in any editor, and when unsaved text is thrown away. */
public final class TextWatcher implements IFileBufferListener, IDocumentListener {
    private final Consumer<IProject> listener;
    private final Map<IDocument, IFileBuffer> watched = new ConcurrentHashMap<>();

    /** @param listener may be called on any thread */
    public TextWatcher(Consumer<IProject> listener) {
        this.listener = listener;
    }

    public void start() {
        FileBuffers.getTextFileBufferManager().addFileBufferListener(this);
        Arrays.stream(FileBuffers.getTextFileBufferManager().getFileBuffers()).forEach(this::bufferCreated);
    }

    public void stop() {
        FileBuffers.getTextFileBufferManager().removeFileBufferListener(this);
        watched.keySet().forEach(document -> document.removeDocumentListener(this));
        watched.clear();
    }

    private void report(IFileBuffer buffer) {
        if (buffer != null && buffer.getLocation() != null) {
            var file = ResourcesPlugin.getWorkspace().getRoot().findMember(buffer.getLocation());
            ScenarioProjects.of(file).ifPresent(listener);
        }
    }

    @Override
    public void bufferCreated(IFileBuffer buffer) {
        if (buffer instanceof ITextFileBuffer text) {
            watched.put(text.getDocument(), buffer);
            text.getDocument().addDocumentListener(this);
        }
    }

    @Override
    public void documentAboutToBeChanged(DocumentEvent event) {}

    @Override
    public void documentChanged(DocumentEvent event) {
        report(watched.get(event.getDocument()));
    }

    @Override
    public void bufferDisposed(IFileBuffer buffer) {
        watched.values().remove(buffer);
        if (buffer.isDirty()) {
            report(buffer);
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
