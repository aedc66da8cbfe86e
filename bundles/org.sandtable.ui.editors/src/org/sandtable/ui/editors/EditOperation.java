package org.sandtable.ui.editors;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.commands.operations.AbstractOperation;
import org.eclipse.core.commands.operations.IAdvancedUndoableOperation;
import org.eclipse.core.commands.operations.IOperationHistory;
import org.eclipse.core.commands.operations.OperationHistoryEvent;
import org.eclipse.core.commands.operations.OperationHistoryFactory;
import org.eclipse.core.commands.operations.TriggeredOperations;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.DocumentRewriteSession;
import org.eclipse.jface.text.DocumentRewriteSessionType;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentExtension4;
import org.eclipse.text.edits.MultiTextEdit;
import org.eclipse.text.edits.ReplaceEdit;
import org.eclipse.text.edits.TextEdit;
import org.eclipse.text.undo.DocumentUndoManagerRegistry;
import org.eclipse.text.undo.IDocumentUndoManager;
import org.sandtable.scenario.edit.Edit;

/**
 * An {@link Edit} in the workbench's undo history. It runs inside a {@link TriggeredOperations}, which swallows the
 * steps that each document's own undo manager records meanwhile.
 */
final class EditOperation extends AbstractOperation implements IAdvancedUndoableOperation {
    /**
     * What takes one file to its other state, before the edit or after it.
     *
     * @param expectedHash of the text that it applies to
     * @param stamp the document's modification stamp in the other state, by which it knows whether it needs saving
     */
    private record Change(IFile file, TextEdit edit, int expectedHash, long stamp) {}

    private List<Change> changes = new ArrayList<>();

    EditOperation(IProject scenario, Edit edit, List<IFile> alsoUndoneFrom) throws CoreException {
        super(edit.label());
        for (String name : edit.files()) {
            IFile file = scenario.getFile(name);
            String text = Buffers.open(file).get();
            var all = new MultiTextEdit();
            edit.replacements().stream()
                    .filter(each -> each.file().equals(name))
                    .filter(each ->
                            each.length() != each.text().length() || !text.startsWith(each.text(), each.offset()))
                    .forEach(each -> all.addChild(new ReplaceEdit(each.offset(), each.length(), each.text())));
            if (all.hasChildren()) {
                changes.add(new Change(file, all, text.hashCode(), IDocumentExtension4.UNKNOWN_MODIFICATION_STAMP));
                joinHistoryOf(file);
            }
        }
        for (IFile file : alsoUndoneFrom) {
            joinHistoryOf(file);
        }
    }

    private void joinHistoryOf(IFile file) throws CoreException {
        IDocumentUndoManager manager = DocumentUndoManagerRegistry.getDocumentUndoManager(Buffers.open(file));
        // Typing just before must stay a step of its own.
        manager.commit();
        addContext(manager.getUndoContext());
    }

    void perform() throws ExecutionException {
        if (!changes.isEmpty()) {
            IOperationHistory history = OperationHistoryFactory.getOperationHistory();
            history.execute(new TriggeredOperations(this, history), null, null);
        }
    }

    @Override
    public IStatus execute(IProgressMonitor monitor, IAdaptable info) throws ExecutionException {
        try {
            for (Change change : changes) {
                if (Buffers.open(change.file()).get().hashCode() != change.expectedHash()) {
                    return Status.error(change.file().getName() + " has been changed since");
                }
            }
            var inverses = new ArrayList<Change>();
            for (Change change : changes) {
                inverses.add(make(change));
            }
            changes = inverses;
            return Status.OK_STATUS;
        } catch (CoreException | BadLocationException e) {
            throw new ExecutionException(e.getMessage(), e);
        }
    }

    private static Change make(Change change) throws CoreException, BadLocationException {
        IDocument document = Buffers.open(change.file());
        var stamped = (IDocumentExtension4) document;
        long stamp = stamped.getModificationStamp();
        TextEdit inverse = rewrite(document, change.edit());
        if (change.stamp() != IDocumentExtension4.UNKNOWN_MODIFICATION_STAMP) {
            stamped.replace(0, 0, "", change.stamp());
        }
        DocumentUndoManagerRegistry.getDocumentUndoManager(document).commit();
        return new Change(change.file(), inverse, document.get().hashCode(), stamp);
    }

    /** Within a session a text page is coloured and laid out once, rather than for each square of a stroke. */
    private static TextEdit rewrite(IDocument document, TextEdit edit) throws BadLocationException {
        var sessions = (IDocumentExtension4) document;
        DocumentRewriteSession session = sessions.startRewriteSession(DocumentRewriteSessionType.UNRESTRICTED);
        try {
            return edit.apply(document, TextEdit.CREATE_UNDO);
        } finally {
            sessions.stopRewriteSession(session);
        }
    }

    @Override
    public IStatus undo(IProgressMonitor monitor, IAdaptable info) throws ExecutionException {
        return execute(monitor, info);
    }

    @Override
    public IStatus redo(IProgressMonitor monitor, IAdaptable info) throws ExecutionException {
        return execute(monitor, info);
    }

    /** Told of no other object, a text editor undoes a step of several files without asking first. */
    @Override
    public Object[] getAffectedObjects() {
        return new Object[0];
    }

    @Override
    public IStatus computeUndoableStatus(IProgressMonitor monitor) {
        return Status.OK_STATUS;
    }

    @Override
    public IStatus computeRedoableStatus(IProgressMonitor monitor) {
        return Status.OK_STATUS;
    }

    @Override
    public void aboutToNotify(OperationHistoryEvent event) {
        // There is nothing to prepare.
    }
}
