package org.sandtable.ui.lab;

import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.sandtable.games.BuildException;
import org.sandtable.lab.Experiment;
import org.sandtable.lab.study.Study;
import org.sandtable.lab.study.StudyRefused;
import org.sandtable.ui.debug.Ui;
import org.sandtable.ui.editors.Refusal;
import org.sandtable.ui.editors.ScenarioProjects;

/** Reads, compiles and plays. If it is cancelled, its findings are those of the games so far. */
final class LabJob extends Job {
    /** Held while compiling, since a project belongs to one thread at a time and a pinned one is used again. */
    static final Object COMPILING = new Object();

    private static final String REFUSED = "Cannot Run the Lab";

    private final Question question;
    private volatile Optional<Supplier<Findings>> findings = Optional.empty();

    LabJob(Question question) {
        super("Playing " + question.version().label());
        this.question = question;
    }

    /** Empty until a game has been played. */
    Optional<Findings> findings() {
        return findings.map(Supplier::get).filter(found -> found.played() > 0);
    }

    @Override
    protected IStatus run(IProgressMonitor monitor) {
        monitor.beginTask("", question.trial().games());
        try {
            prepare().run(Runtime.getRuntime().availableProcessors(), monitor::isCanceled, round -> monitor.worked(1));
        } catch (StudyRefused e) {
            Ui.refuse(REFUSED, e.getMessage() + ".");
        } catch (BuildException e) {
            Ui.later(() -> Refusal.explain(Ui.page().getWorkbenchWindow(), REFUSED, blamed(e), e.problems()));
        }
        return monitor.isCanceled() ? Status.CANCEL_STATUS : Status.OK_STATUS;
    }

    private Experiment prepare() throws StudyRefused, BuildException {
        synchronized (COMPILING) {
            Study study = question.study();
            var experiment = new Experiment(study.variants(), Set.of(Experiment.Detail.SURVEY));
            findings = Optional.of(() -> new Findings(study, experiment.results()));
            return experiment;
        }
    }

    /** It may be the scenario to compare with. */
    private IProject blamed(BuildException failure) {
        return ScenarioProjects.all().stream()
                .filter(scenario -> failure.problems().get(0).file().startsWith(ScenarioProjects.folderOf(scenario)))
                .findFirst()
                .orElse(question.version().scenario());
    }
}
