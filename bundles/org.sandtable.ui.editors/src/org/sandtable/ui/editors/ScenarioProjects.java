package org.sandtable.ui.editors;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspaceRoot;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.sandtable.games.Project;

/** Finds and makes the projects that are scenarios. */
public final class ScenarioProjects {
    private ScenarioProjects() {}

    /** The open ones, in the order of their names. */
    public static List<IProject> all() {
        return Arrays.stream(root().getProjects())
                .filter(ScenarioProjects::isScenario)
                .toList();
    }

    public static Optional<IProject> named(String name) {
        return all().stream().filter(project -> project.getName().equals(name)).findFirst();
    }

    /** The scenario of a resource, an editor, or the first element of a selection. */
    public static Optional<IProject> of(Object element) {
        if (element instanceof IStructuredSelection selection) {
            return of(selection.getFirstElement());
        }
        if (element instanceof IEditorPart editor) {
            return of(editor.getEditorInput());
        }
        return Optional.ofNullable(Adapters.adapt(element, IResource.class))
                .map(IResource::getProject)
                .filter(ScenarioProjects::isScenario);
    }

    /** The scenario that the user is working on: the selected one, or else that of the editor on top. */
    public static Optional<IProject> atHand() {
        return Optional.ofNullable(PlatformUI.getWorkbench().getActiveWorkbenchWindow())
                .map(IWorkbenchWindow::getActivePage)
                .flatMap(page -> of(page.getSelection()).or(() -> of(page.getActiveEditor())));
    }

    /** Reads and checks the scenario as it is saved. */
    public static Project load(IProject scenario) {
        return Project.load(folderOf(scenario), Map.of());
    }

    public static Path folderOf(IProject scenario) {
        return scenario.getLocation().toPath();
    }

    /** Makes a scenario project of a folder, where it lies, unless it is one already. */
    public static IProject open(Path folder) throws CoreException {
        IPath location = IPath.fromPath(folder);
        IProject project = Arrays.stream(root().getProjects())
                .filter(existing -> location.equals(existing.getLocation()))
                .findFirst()
                .orElseGet(() -> unusedProject(location.lastSegment()));
        boolean isNew = !project.exists();
        try {
            project.getWorkspace().run(monitor -> open(project, location), null);
        } catch (CoreException e) {
            if (isNew) {
                project.delete(IResource.NEVER_DELETE_PROJECT_CONTENT, null);
            }
            throw e;
        }
        return project;
    }

    private static void open(IProject project, IPath location) throws CoreException {
        if (!project.exists()) {
            IProjectDescription description = project.getWorkspace().newProjectDescription(project.getName());
            if (!location.equals(root().getLocation().append(project.getName()))) {
                description.setLocation(location);
            }
            project.create(description, null);
        }
        project.open(null);
        if (!isScenario(project)) {
            IProjectDescription description = project.getDescription();
            description.setNatureIds(Stream.concat(Stream.of(ScenarioNature.ID), Stream.of(description.getNatureIds()))
                    .toArray(String[]::new));
            project.setDescription(description, null);
        }
    }

    private static IProject unusedProject(String name) {
        return Stream.iterate(1, number -> number + 1)
                .map(number -> root().getProject(number == 1 ? name : name + "-" + number))
                .filter(project -> !project.exists())
                .findFirst()
                .orElseThrow();
    }

    private static boolean isScenario(IProject project) {
        try {
            return project.hasNature(ScenarioNature.ID);
        } catch (CoreException closedOrGone) {
            return false;
        }
    }

    private static IWorkspaceRoot root() {
        return ResourcesPlugin.getWorkspace().getRoot();
    }
}
