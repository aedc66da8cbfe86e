package org.sandtable.workbench.disks;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.ide.IDE;
import org.sandtable.ui.editors.widgets.FileChooser;

/** File > Open Disk Image. Emulators differ in what they call a disk, so any file may be chosen. */
public final class OpenDiskHandler extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) throws ExecutionException {
        IWorkbenchWindow window = HandlerUtil.getActiveWorkbenchWindow(event);
        Optional<Path> file = new FileChooser(window.getShell(), "Open Disk Image").toOpen();
        if (file.isPresent()) {
            try {
                IDE.openEditor(window.getActivePage(), file.get().toUri(), DiskViewer.ID, true);
            } catch (PartInitException e) {
                throw new ExecutionException("The disk viewer cannot be opened", e);
            }
        }
        return null;
    }
}
