package org.sandtable.workbench.tests.pages;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.sandtable.model.view.Scenario;
import org.sandtable.ui.editors.ScenarioProjects;

/** A scenario in the workspace. */
public record ScenarioProject(IProject project) {
    public Editor open(String file) {
        return new Editor(project.getFile(file));
    }

    public Scenario model() {
        return ScenarioProjects.load(project).scenario().orElseThrow();
    }

    /** Gives the scenario its one launch configuration, with these attributes. */
    public void configure(Map<String, Object> attributes) throws CoreException {
        var manager = DebugPlugin.getDefault().getLaunchManager();
        var configuration =
                manager.getLaunchConfigurationType("org.sandtable.game").newInstance(null, project.getName());
        configuration.setAttributes(attributes);
        configuration.setAttribute("org.sandtable.scenario", project.getName());
        configuration.doSave();
    }

    /** Each problem is {@code file:line: message}. */
    public List<String> problems() throws CoreException {
        List<String> problems = new ArrayList<>();
        for (IMarker marker : project.findMarkers(IMarker.PROBLEM, true, IResource.DEPTH_INFINITE)) {
            problems.add(marker.getResource().getName() + ":" + marker.getAttribute(IMarker.LINE_NUMBER, 0) + ": "
                    + marker.getAttribute(IMarker.MESSAGE, ""));
        }
        return problems;
    }

    public void awaitProblems(String what, Predicate<List<String>> expected) {
        Ui.await(what, () -> expected.test(problems()));
    }

    public void awaitNoProblems() {
        awaitProblems("the problems to go", List::isEmpty);
    }
}
