package org.sandtable.workbench;

import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.widgets.DirectoryDialog;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.handlers.HandlerUtil;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;
import org.sandtable.model.text.Problem;
import org.sandtable.scenario.Rule;
import org.sandtable.scenario.ScenarioFolder;
import org.sandtable.ui.editors.ScenarioProjects;

/** File > Open Scenario Folder. */
public final class OpenScenarioHandler extends AbstractHandler {
    private static final String TITLE = "Open Scenario Folder";

    @Override
    public Object execute(ExecutionEvent event) {
        IWorkbenchWindow window = HandlerUtil.getActiveWorkbenchWindow(event);
        var dialog = new DirectoryDialog(window.getShell());
        dialog.setText(TITLE);
        dialog.setFilterPath(System.getProperty("user.home"));
        Optional.ofNullable(dialog.open()).map(Path::of).ifPresent(folder -> open(folder, window));
        return null;
    }

    private static void open(Path folder, IWorkbenchWindow window) {
        Optional<Problem> notAScenario = ScenarioFolder.load(folder).problems().stream()
                .filter(problem -> problem.code().equals(Rule.NO_GAME_FILE.code()))
                .findFirst();
        if (notAScenario.isPresent()) {
            MessageDialog.openError(window.getShell(), TITLE, notAScenario.get().message() + ".");
            return;
        }
        try {
            BasicNewResourceWizard.selectAndReveal(ScenarioProjects.open(folder), window);
        } catch (CoreException e) {
            MessageDialog.openError(window.getShell(), TITLE, "This folder cannot be opened. " + e.getMessage());
        }
    }
}
