package org.sandtable.ui.editors.widgets;

import java.nio.file.Path;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;

/** The folder outside the workspace that the user last chose a file in, where the next choice begins. */
public final class LastFolder {
    private static final String KEY = "folder";

    private LastFolder() {}

    public static Path get() {
        return Path.of(preferences().get(KEY, System.getProperty("user.home")));
    }

    public static void isThatOf(Path file) {
        is(file.getParent());
    }

    static void is(Path folder) {
        preferences().put(KEY, folder.toString());
    }

    private static IEclipsePreferences preferences() {
        return InstanceScope.INSTANCE.getNode("org.sandtable.workbench");
    }
}
