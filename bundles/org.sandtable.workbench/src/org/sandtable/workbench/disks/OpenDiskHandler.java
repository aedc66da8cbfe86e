package org.sandtable.workbench.disks;

import java.nio.file.Path;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.ide.IDE;
import org.sandtable.ui.editors.widgets.LastFolder;

/** File > Open Disk Image. Emulators differ in what they call a disk, so any file may be chosen. */
public final class OpenDiskHandler extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) throws ExecutionException {
        IWorkbenchWindow window = HandlerUtil.getActiveWorkbenchWindow(event);
        var dialog = new FileDialog(window.getShell(), SWT.OPEN);
        dialog.setText("Open Disk Image");
        dialog.setFilterPath(LastFolder.get().toString());
        String chosen = dialog.open();
        if (chosen != null) {
            Path file = Path.of(chosen);
            LastFolder.isThatOf(file);
            try {
                IDE.openEditor(window.getActivePage(), file.toUri(), DiskViewer.ID, true);
            } catch (PartInitException e) {
                throw new ExecutionException("The disk viewer cannot be opened", e);
            }
        }
        return null;
    }
}
