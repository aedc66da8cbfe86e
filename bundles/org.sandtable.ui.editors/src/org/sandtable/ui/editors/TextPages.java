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

    public static void reveal(IWorkbenchPage page, IFile file, int offset, int length) {
        try {
            bringForward(IDE.openEditor(page, file)).ifPresent(text -> text.selectAndReveal(offset, length));
        } catch (PartInitException e) {
            StatusManager.getManager().handle(e.getStatus(), StatusManager.SHOW | StatusManager.LOG);
        }
    }

    /** Turns an editor to its text, if it has any. */
    public static Optional<ITextEditor> bringForward(IEditorPart editor) {
        if (editor instanceof Owner owner) {
            owner.showText();
        }
        return Optional.ofNullable(Adapters.adapt(editor, ITextEditor.class));
    }
}
