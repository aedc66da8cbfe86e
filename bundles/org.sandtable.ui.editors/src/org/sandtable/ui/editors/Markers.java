package org.sandtable.ui.editors;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceStatus;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.core.runtime.jobs.JobGroup;
import org.sandtable.games.Project;
import org.sandtable.model.text.Problem;
import org.sandtable.ui.editors.text.QuickFixes;

/** The one place that makes a scenario's problem markers, so that typing and saving cannot disagree about them. */
final class Markers {
    private static final String TYPE = "org.sandtable.problem";

    /** Compilations take turns, so that a start with many scenarios leaves the other cores alone. */
    static final JobGroup COMPILING = new JobGroup("Compiling scenarios", 1, 0);

    /** Milliseconds, in which a launch or a debugger that waits for the same save has the cores to itself. */
    private static final long GIVE_WAY = 1000;

    /** The scenarios that have been typed in since they were last checked, for whatever reason that was. */
    static final Set<IProject> OUTDATED = ConcurrentHashMap.newKeySet();

    /** For each scenario, the compilation that is still to finish its latest check. */
    private static final Map<IProject, Job> PENDING = new HashMap<>();

    private Markers() {}

    /**
     * Replaces the markers with the problems of the files as the editors show them. Checks take turns, so the last to
     * end is also the last to have read the files. Compiling is slow: it follows in the background, once all is saved.
     */
    static synchronized void check(IProject scenario) throws CoreException {
        OUTDATED.remove(scenario);
        Optional.ofNullable(PENDING.remove(scenario)).ifPresent(Job::cancel);
        if (!scenario.isAccessible()) {
            return;
        }
        Map<String, String> unsaved = Buffers.unsavedTexts(scenario);
        Path folder = ScenarioProjects.folderOf(scenario);
        Project project = Project.load(folder, unsaved);
        Set<Problem> fixable = QuickFixes.fixable(folder, unsaved, project.problems());
        show(scenario, project.problems(), fixable);
        if (unsaved.isEmpty() && !project.hasErrors()) {
            Job job = Job.create("Compiling " + scenario.getName(), (ICoreRunnable)
                    monitor -> finish(scenario, project.problems(), fixable, project.compile(), monitor));
            job.setJobGroup(COMPILING);
            PENDING.put(scenario, job);
            job.schedule(GIVE_WAY);
        }
    }

    private static synchronized void finish(
            IProject scenario,
            List<Problem> checked,
            Set<Problem> fixable,
            List<Problem> compiled,
            IProgressMonitor monitor)
            throws CoreException {
        if (!monitor.isCanceled()) {
            PENDING.remove(scenario);
            if (!compiled.isEmpty()) {
                show(
                        scenario,
                        Stream.concat(checked.stream(), compiled.stream()).toList(),
                        fixable);
            }
        }
    }

    /** Empty for a problem of the whole folder, or of a built-in module. */
    static Optional<IFile> fileOf(IProject scenario, Problem problem) {
        Path file = problem.file();
        return ScenarioProjects.folderOf(scenario).equals(file.getParent())
                ? Optional.of(scenario.getFile(file.getFileName().toString())).filter(IFile::exists)
                : Optional.empty();
    }

    private static void show(IProject scenario, List<Problem> problems, Set<Problem> fixable) throws CoreException {
        scenario.getWorkspace()
                .run(monitor -> replace(scenario, problems, fixable), null, IWorkspace.AVOID_UPDATE, null);
    }

    private static void replace(IProject scenario, List<Problem> problems, Set<Problem> fixable) throws CoreException {
        try {
            scenario.deleteMarkers(TYPE, false, IResource.DEPTH_INFINITE);
            for (Problem problem : problems) {
                mark(scenario, problem, fixable.contains(problem));
            }
        } catch (CoreException e) {
            // The project or a file may have been closed or deleted during the check.
            int code = e.getStatus().getCode();
            if (code != IResourceStatus.RESOURCE_NOT_FOUND && code != IResourceStatus.PROJECT_NOT_OPEN) {
                throw e;
            }
        }
    }

    private static void mark(IProject scenario, Problem problem, boolean fixable) throws CoreException {
        Map<String, Object> attributes = new HashMap<>();
        attributes.put(IMarker.MESSAGE, problem.message());
        attributes.put(IMarker.SEVERITY, problem.isError() ? IMarker.SEVERITY_ERROR : IMarker.SEVERITY_WARNING);
        Optional<IFile> file = fileOf(scenario, problem);
        if (file.isEmpty()) {
            scenario.createMarker(TYPE, attributes);
            return;
        }
        attributes.put(QuickFixes.FIXABLE, fixable);
        attributes.put(IMarker.LINE_NUMBER, problem.line());
        attributes.put(IMarker.CHAR_START, problem.offset());
        attributes.put(IMarker.CHAR_END, problem.offset() + problem.length());
        file.get().createMarker(TYPE, attributes);
    }
}
