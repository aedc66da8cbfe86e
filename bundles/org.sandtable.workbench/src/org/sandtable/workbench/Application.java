package org.sandtable.workbench;

import java.io.IOException;
import org.eclipse.core.runtime.Platform;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.osgi.service.datalocation.Location;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.PlatformUI;
import org.sandtable.workbench.files.AtomicFileSystem;

/** Opens the workbench on a workspace that no other is using. */
public final class Application implements IApplication {
    private static final Integer EXIT_REFUSED = 1;

    @Override
    public Object start(IApplicationContext context) {
        Display display = PlatformUI.createDisplay();
        Location workspace = Platform.getInstanceLocation();
        try {
            if (!workspace.lock()) {
                return refuse("Sandtable is already open on the workspace "
                        + workspace.getURL().getPath());
            }
            AtomicFileSystem.install();
            int result = PlatformUI.createAndRunWorkbench(display, new Lifecycle());
            return result == PlatformUI.RETURN_RESTART ? EXIT_RESTART : EXIT_OK;
        } catch (IOException e) {
            return refuse("Sandtable cannot write to the workspace "
                    + workspace.getURL().getPath());
        } finally {
            display.dispose();
            workspace.release();
        }
    }

    private static Integer refuse(String reason) {
        MessageDialog.openError(null, "Sandtable", reason);
        // Without this the launcher would report the exit code as a crash.
        System.setProperty(IApplicationContext.EXIT_DATA_PROPERTY, "");
        return EXIT_REFUSED;
    }

    @Override
    public void stop() {
        if (PlatformUI.isWorkbenchRunning()) {
            PlatformUI.getWorkbench().getDisplay().syncExec(PlatformUI.getWorkbench()::close);
        }
    }
}
