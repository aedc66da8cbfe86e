package org.sandtable.ui.editors;

import java.util.Map;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.ISchedulingRule;

/** Checks a scenario whenever its files change. Any file may bear on any other, so there is no use for the delta. */
public final class ScenarioBuilder extends IncrementalProjectBuilder {
    static final String ID = "org.sandtable.scenarioBuilder";

    @Override
    protected IProject[] build(int kind, Map<String, String> arguments, IProgressMonitor monitor) throws CoreException {
        Markers.check(getProject());
        return null;
    }

    /** Markers need no lock, so saving never waits for a check. */
    @Override
    public ISchedulingRule getRule(int kind, Map<String, String> arguments) {
        return null;
    }
}
