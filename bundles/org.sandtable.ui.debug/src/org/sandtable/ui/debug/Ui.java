package org.sandtable.ui.debug;

import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.statushandlers.StatusManager;

/** The workbench's one window, for code that is called from elsewhere. */
public final class Ui {
    private Ui() {}

    /** Runs on the UI thread, unless the workbench closes first. */
    public static void later(Runnable work) {
        if (PlatformUI.isWorkbenchRunning() && !PlatformUI.getWorkbench().isClosing()) {
            PlatformUI.getWorkbench().getDisplay().asyncExec(() -> {
                if (!PlatformUI.getWorkbench().isClosing()) {
                    work.run();
                }
            });
        }
    }

    public static IWorkbenchPage page() {
        return PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage();
    }

    /** For a fault of ours or of the platform's. */
    public static void report(CoreException failure) {
        StatusManager.getManager().handle(failure.getStatus(), StatusManager.SHOW | StatusManager.LOG);
    }

    /** Tells the user why something was not done, from any thread. It is not for the error log. */
    public static void refuse(String title, String reason) {
        later(() -> MessageDialog.openError(
                page().getWorkbenchWindow().getShell(), title, LegacyActionTools.escapeMnemonics(reason)));
    }
}
