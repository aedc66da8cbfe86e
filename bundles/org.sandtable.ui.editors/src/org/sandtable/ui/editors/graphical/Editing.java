package org.sandtable.ui.editors.graphical;

import org.eclipse.core.resources.IFile;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IEditorSite;
import org.sandtable.scenario.edit.Edit;

/** What an editor does for its graphical page. */
public interface Editing {
    IFile file();

    IEditorSite getEditorSite();

    /** The model as it is now. Not there before the first {@link Design#show}. */
    Draft draft();

    /** Makes an edit of the {@link #draft} as one undo step, and then calls {@link Design#show}. */
    void apply(Edit edit);

    /** Notes typing that is not yet in the document. It counts as unsaved, and {@link #commit} runs it. */
    void postpone(Runnable commit);

    /** Runs what was postponed, if anything. The editor does so before a save, an undo, or leaving the page. */
    void commit();

    /** Handles a command such as Copy while a control has the focus. */
    void handle(String commandId, Control control, Runnable handler);

    /** Writes in the window's status line. */
    void status(String message);
}
