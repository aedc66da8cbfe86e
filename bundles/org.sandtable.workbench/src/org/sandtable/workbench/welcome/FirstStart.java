package org.sandtable.workbench.welcome;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.statushandlers.StatusManager;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;
import org.osgi.service.prefs.BackingStoreException;
import org.osgi.service.prefs.Preferences;
import org.sandtable.games.AtomicFile;
import org.sandtable.games.ShippedScenarios;
import org.sandtable.ui.editors.ScenarioProjects;

/** Gives the user a copy of each shipped scenario, once. What they change or delete stays changed or deleted. */
public final class FirstStart {
    private FirstStart() {}

    /** The very first time, it ends at the welcome page. */
    public static void provideScenarios(IWorkbenchPage page) {
        Preferences provided =
                InstanceScope.INSTANCE.getNode("org.sandtable.workbench").node("provided");
        try {
            boolean isNewcomer = provided.keys().length == 0;
            List<String> due = ShippedScenarios.names().stream()
                    .filter(name -> !provided.getBoolean(name, false))
                    .toList();
            if (!due.isEmpty()) {
                provideAll(due);
                due.forEach(name -> provided.putBoolean(name, true));
                provided.flush();
            }
            if (isNewcomer) {
                reveal(Showpiece.STRATEGO, page);
                page.showView(WelcomeView.ID);
            }
        } catch (CoreException | BackingStoreException e) {
            report(e);
        }
    }

    /** As one operation, so that no copy waits for the checking of the one before. */
    private static void provideAll(List<String> names) throws CoreException {
        IWorkspace workspace = ResourcesPlugin.getWorkspace();
        ICoreRunnable copying = monitor -> {
            for (String name : names) {
                provide(name);
            }
        };
        workspace.run(copying, null);
        // A workspace that is killed forgets the projects made since its last snapshot.
        workspace.save(false, null);
    }

    /** Opens the editor that shows a scenario best. If the user has deleted the scenario, they get a new copy. */
    static IProject reveal(Showpiece showpiece, IWorkbenchPage page) throws CoreException {
        IProject scenario = provide(showpiece.scenario);
        IFile file = scenario.getFile(showpiece.file);
        if (file.exists()) {
            BasicNewResourceWizard.selectAndReveal(file, page.getWorkbenchWindow());
            IDE.openEditor(page, file);
        }
        return scenario;
    }

    static void report(Exception failure) {
        StatusManager.getManager()
                .handle(
                        Status.error("The shipped scenarios could not be copied into the workspace", failure),
                        StatusManager.SHOW | StatusManager.LOG);
    }

    private static IProject provide(String name) throws CoreException {
        IProject project = ResourcesPlugin.getWorkspace().getRoot().getProject(name);
        if (project.exists()) {
            project.open(null);
            return project;
        }
        Path folder = project.getParent().getLocation().toPath().resolve(name);
        if (Files.notExists(folder)) {
            try {
                ShippedScenarios.copy(name, folder);
            } catch (IOException e) {
                throw new CoreException(Status.error(AtomicFile.reasonFor(e), e));
            }
        }
        return ScenarioProjects.open(folder);
    }
}
