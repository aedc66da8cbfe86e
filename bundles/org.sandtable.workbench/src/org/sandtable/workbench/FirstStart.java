package org.sandtable.workbench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IWorkspaceRoot;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.statushandlers.StatusManager;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;
import org.osgi.service.prefs.BackingStoreException;
import org.osgi.service.prefs.Preferences;
import org.sandtable.games.ShippedScenarios;
import org.sandtable.ui.editors.ScenarioProjects;

/** Gives the user a copy of each shipped scenario, once. What they change or delete stays changed or deleted. */
public final class FirstStart {
    private static final String FIRST_SCENARIO = "stratego";
    private static final String FIRST_FILE = "stratego.setups";

    private FirstStart() {}

    public static void provideScenarios(IWorkbenchPage page) {
        Preferences provided =
                InstanceScope.INSTANCE.getNode("org.sandtable.workbench").node("provided");
        try {
            List<String> due = ShippedScenarios.names().stream()
                    .filter(name -> !provided.getBoolean(name, false))
                    .toList();
            for (String name : due) {
                provide(name, page);
            }
            if (!due.isEmpty()) {
                // A workspace that is killed forgets the projects made since its last snapshot.
                ResourcesPlugin.getWorkspace().save(false, null);
                due.forEach(name -> provided.putBoolean(name, true));
                provided.flush();
            }
        } catch (IOException | CoreException | BackingStoreException e) {
            StatusManager.getManager()
                    .handle(
                            Status.error("The shipped scenarios could not be copied into the workspace", e),
                            StatusManager.SHOW | StatusManager.LOG);
        }
    }

    private static void provide(String name, IWorkbenchPage page) throws IOException, CoreException {
        IWorkspaceRoot root = ResourcesPlugin.getWorkspace().getRoot();
        if (root.getProject(name).exists()) {
            return;
        }
        Path folder = root.getLocation().toPath().resolve(name);
        if (Files.notExists(folder)) {
            ShippedScenarios.copy(name, folder);
        }
        IFile first = ScenarioProjects.open(folder).getFile(FIRST_FILE);
        if (name.equals(FIRST_SCENARIO) && first.exists()) {
            BasicNewResourceWizard.selectAndReveal(first, page.getWorkbenchWindow());
            IDE.openEditor(page, first);
        }
    }
}
