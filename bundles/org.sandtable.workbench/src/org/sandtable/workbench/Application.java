package org.sandtable.workbench;

import java.io.IOException;
import org.apache.log4j.ConsoleAppender;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.apache.log4j.SimpleLayout;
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
        quietenLibraries();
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

    /** Xtext's logger complains on standard error until it is set up, and SWT does if it finds no session bus. */
    private static void quietenLibraries() {
        Logger.getRootLogger().setLevel(Level.WARN);
        Logger.getRootLogger().addAppender(new ConsoleAppender(new SimpleLayout(), ConsoleAppender.SYSTEM_ERR));
        if (System.getenv("DBUS_SESSION_BUS_ADDRESS") == null) {
            System.setProperty("org.eclipse.swt.internal.SessionManagerDBus.disable", "true");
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
