package org.sandtable.ui.debug.source;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.part.FileEditorInput;
import org.eclipse.ui.texteditor.ITextEditor;
import org.sandtable.ui.debug.Debuggee;
import org.sandtable.ui.editors.text.ReadOnlyDocuments;
import org.sandtable.ui.editors.text.ReadOnlyOrders;

/** What an Orders editor shows: a file of the workspace, or {@link ReadOnlyOrders}. */
public final class Sources {
    private Sources() {}

    public static Optional<ITextEditor> editorOf(IWorkbenchPart part) {
        return part instanceof ITextEditor editor
                        && ReadOnlyOrders.EDITOR_ID.equals(part.getSite().getId())
                ? Optional.of(editor)
                : Optional.empty();
    }

    public static IDocument documentOf(ITextEditor editor) {
        return editor.getDocumentProvider().getDocument(editor.getEditorInput());
    }

    /** @param line counted from 1; beyond the end it means the last, as typing may have taken lines away */
    public static IRegion regionOf(ITextEditor editor, int line) {
        IDocument document = documentOf(editor);
        try {
            return document.getLineInformation(Math.min(line, document.getNumberOfLines()) - 1);
        } catch (BadLocationException e) {
            throw new IllegalArgumentException("There is no line " + line, e);
        }
    }

    static Optional<IEditorInput> inputOf(IDocument document) {
        return ReadOnlyDocuments.originOf(document)
                .map(IEditorInput.class::cast)
                .or(() -> Optional.ofNullable(
                                FileBuffers.getTextFileBufferManager().getTextFileBuffer(document))
                        .map(ITextFileBuffer::getLocation)
                        .map(FileBuffers::getWorkspaceFileAtLocation)
                        .map(FileEditorInput::new));
    }

    /** The file of a game's positions that an editor shows, provided that its lines are those that run. */
    public static Optional<Path> runningFile(IEditorInput input, Debuggee game) {
        return Optional.ofNullable(input.getAdapter(IFile.class))
                .map(game::pathOf)
                .or(() ->
                        input instanceof ReadOnlyOrders orders ? Optional.of(Path.of(orders.path())) : Optional.empty())
                .filter(path -> game.sourceOf(path).equals(Optional.of(input)));
    }

    /** Where the markers of an editor's input are kept. */
    public static IResource resourceOf(IEditorInput input) {
        IFile file = input.getAdapter(IFile.class);
        return file != null ? file : ResourcesPlugin.getWorkspace().getRoot();
    }
}
