package org.sandtable.ui.emulator.external;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.resources.IResource;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.ide.IDE;
import org.sandtable.ui.editors.ScenarioProjects;

/** Run > Run in External Emulator. */
public final class RunExternally extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) {
        IWorkbenchWindow window = HandlerUtil.getActiveWorkbenchWindow(event);
        ScenarioProjects.atHand()
                .ifPresentOrElse(
                        scenario -> {
                            if (IDE.saveAllEditors(new IResource[] {scenario}, false)) {
                                new ExternalRun(window, scenario).schedule();
                            }
                        },
                        () -> MessageDialog.openInformation(
                                window.getShell(),
                                ExternalRun.TITLE,
                                "Select a scenario in the Project Explorer first."));
        return null;
    }
}
