package org.sandtable.workbench;

import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ui.application.IWorkbenchConfigurer;
import org.eclipse.ui.application.IWorkbenchWindowConfigurer;
import org.eclipse.ui.application.WorkbenchAdvisor;
import org.eclipse.ui.application.WorkbenchWindowAdvisor;
import org.eclipse.ui.ide.IDE;
import org.sandtable.scenario.ScenarioFolder;
import org.sandtable.workbench.welcome.FirstStart;

/** What happens as the workbench starts and stops. */
final class Lifecycle extends WorkbenchAdvisor {
    /** Milliseconds, in which the window has the cores to itself to paint. */
    private static final long WINDOW_PAINTED = 1500;

    private final Job firstCheck = Job.createSystem("Checking scenarios", Lifecycle::checkAll);

    @Override
    public void initialize(IWorkbenchConfigurer configurer) {
        configurer.setSaveAndRestore(true);
        IDE.registerAdapters();
        IdeImages.declare(configurer);
        // This is no job, since the platform holds those back until the window is up.
        CompletableFuture.runAsync(Lifecycle::warmUpLanguage);
    }

    @Override
    public String getInitialWindowPerspectiveId() {
        return DesignPerspective.ID;
    }

    @Override
    public IAdaptable getDefaultPageInput() {
        return ResourcesPlugin.getWorkspace().getRoot();
    }

    @Override
    public WorkbenchWindowAdvisor createWorkbenchWindowAdvisor(IWorkbenchWindowConfigurer configurer) {
        return new MainWindow(configurer);
    }

    @Override
    public void postStartup() {
        FirstStart.provideScenarios(
                getWorkbenchConfigurer().getWorkbench().getWorkbenchWindows()[0].getActivePage());
        firstCheck.schedule(WINDOW_PAINTED);
    }

    /** The first editor needs Xtext started, which another core can do while this one builds the window. */
    private static void warmUpLanguage() {
        Stream.of(ResourcesPlugin.getWorkspace().getRoot().getProjects())
                .map(IProject::getLocation)
                .filter(Objects::nonNull)
                .findFirst()
                .ifPresent(folder -> ScenarioFolder.load(folder.toPath()).problems());
    }

    /** Markers do not outlast the workbench, and files may have changed while it was closed. */
    private static void checkAll(IProgressMonitor monitor) throws CoreException {
        IWorkspace workspace = ResourcesPlugin.getWorkspace();
        workspace.getRoot().refreshLocal(IResource.DEPTH_INFINITE, null);
        workspace.build(IncrementalProjectBuilder.FULL_BUILD, monitor);
    }

    @Override
    public void postShutdown() {
        firstCheck.cancel();
        try {
            ResourcesPlugin.getWorkspace().save(true, null);
        } catch (CoreException e) {
            ILog.get().log(e.getStatus());
        }
    }
}
