package org.sandtable.ui.editors;

import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.statushandlers.StatusManager;
import org.eclipse.ui.texteditor.ITextEditor;

/** Shows a place in a file's text, whichever kind of editor the file opens in. */
public final class TextPages {
    /** An editor that has other pages besides its text. */
    public interface Owner {
        void showText();
    }

    private TextPages() {}

    /** Empty if it does not open, of which the user has then been told. */
    public static Optional<IEditorPart> open(IWorkbenchPage page, IFile file) {
        try {
            return Optional.ofNullable(IDE.openEditor(page, file));
        } catch (PartInitException e) {
            StatusManager.getManager().handle(e.getStatus(), StatusManager.SHOW | StatusManager.LOG);
            return Optional.empty();
        }
    }

    public static void reveal(IWorkbenchPage page, IFile file, int offset, int length) {
        open(page, file).flatMap(TextPages::bringForward).ifPresent(text -> text.selectAndReveal(offset, length));
    }

    /** Turns an editor to its text, if it has any. */
    public static Optional<ITextEditor> bringForward(IEditorPart editor) {
        if (editor instanceof Owner owner) {
            owner.showText();
        }
        return Optional.ofNullable(Adapters.adapt(editor, ITextEditor.class));
    }
}
