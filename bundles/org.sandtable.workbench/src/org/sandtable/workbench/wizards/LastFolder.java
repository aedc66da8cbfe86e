package org.sandtable.workbench.wizards;

import java.nio.file.Path;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;

/** The folder that the last import or export used, where the next begins. */
public final class LastFolder {
    private static final String KEY = "folder";

    private LastFolder() {}

    public static Path get() {
        return Path.of(preferences().get(KEY, System.getProperty("user.home")));
    }

    public static void isThatOf(Path file) {
        preferences().put(KEY, file.getParent().toString());
    }

    private static IEclipsePreferences preferences() {
        return InstanceScope.INSTANCE.getNode("org.sandtable.workbench");
    }
}
