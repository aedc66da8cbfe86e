package org.sandtable.ui.editors.text;

import java.util.Optional;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.texteditor.ITextEditor;
import org.sandtable.scenario.assist.Assistant;
import org.sandtable.scenario.assist.OutlineEntry;
import org.sandtable.scenario.assist.Symbol;
import org.sandtable.scenario.edit.EditRefused;
import org.sandtable.ui.editors.TextPages;

/** The text of an editor, whether that is all of the editor or one of its pages. */
record TextPage(IEditorPart part, ITextEditor editor, IDocument document, Subject subject) {
    /** Empty unless it shows a scenario's file or a built-in module. */
    static Optional<TextPage> of(IEditorPart part) {
        return Optional.ofNullable(Adapters.adapt(part, ITextEditor.class))
                .filter(editor -> editor.getDocumentProvider() != null)
                .flatMap(editor -> Optional.ofNullable(
                                editor.getDocumentProvider().getDocument(editor.getEditorInput()))
                        .flatMap(document ->
                                Subject.of(document).map(subject -> new TextPage(part, editor, document, subject))));
    }

    ITextSelection selection() {
        return (ITextSelection) editor.getSelectionProvider().getSelection();
    }

    Assistant assistant() throws EditRefused {
        return subject.assistant()
                .orElseThrow(() -> new EditRefused("This file cannot be read as part of its scenario"));
    }

    Symbol symbol() throws EditRefused {
        return assistant()
                .symbolAt(selection().getOffset())
                .orElseThrow(() -> new EditRefused("Put the caret in a name first"));
    }

    Subject.OwnFile ownFile() throws EditRefused {
        if (subject instanceof Subject.OwnFile own) {
            return own;
        }
        throw new EditRefused("A built-in module cannot be changed");
    }

    void select(OutlineEntry entry) {
        TextPages.bringForward(part);
        editor.selectAndReveal(entry.offset(), entry.length());
    }

    Shell shell() {
        return part.getSite().getShell();
    }
}
