package org.sandtable.ui.emulator.external;

import java.util.concurrent.CompletableFuture;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.widgets.Shell;
import org.sandtable.ui.editors.widgets.Controls;

/** Waits for the user to close an emulator. We do not end it, since it may write a saved game only as it closes. */
final class StillOpenDialog extends MessageDialog {
    private static final String TITLE = "The Emulator Is Still Open";
    private static final String MESSAGE =
            "The emulator from the last run still has this scenario's disk. Close it, and the new run will start.";

    private StillOpenDialog(Shell parent) {
        super(parent, TITLE, null, MESSAGE, INFORMATION, 0, IDialogConstants.CANCEL_LABEL);
    }

    /** Returns false if the user gives up. */
    static boolean awaitEnd(Shell parent, ProcessHandle emulator) {
        var dialog = new StillOpenDialog(parent);
        dialog.create();
        Shell shell = dialog.getShell();
        CompletableFuture<ProcessHandle> end = emulator.onExit();
        end.thenRun(() -> Controls.later(shell, dialog::close));
        dialog.open();
        return end.isDone();
    }
}
