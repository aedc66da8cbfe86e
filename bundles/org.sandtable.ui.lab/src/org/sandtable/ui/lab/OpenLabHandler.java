package org.sandtable.ui.lab;

import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.core.resources.IProject;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.handlers.HandlerUtil;
import org.sandtable.ui.editors.ScenarioProjects;

/** Shows the lab, for the scenario that is selected or being edited. */
public final class OpenLabHandler extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) throws ExecutionException {
        Optional<IProject> scenario = ScenarioProjects.atHand();
        try {
            var lab = (LabView) HandlerUtil.getActiveWorkbenchWindowChecked(event)
                    .getActivePage()
                    .showView(LabView.ID);
            scenario.ifPresent(lab::choose);
        } catch (PartInitException e) {
            throw new ExecutionException("Cannot show the balance lab", e);
        }
        return null;
    }
}
