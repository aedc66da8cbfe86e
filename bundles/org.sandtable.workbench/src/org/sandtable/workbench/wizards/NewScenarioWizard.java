package org.sandtable.workbench.wizards;

import java.io.IOException;
import java.nio.file.Path;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;
import org.sandtable.exchange.NewScenario;
import org.sandtable.games.AtomicFile;
import org.sandtable.ui.editors.ScenarioProjects;

/** File > New > Scenario. It ends at the new scenario's form. */
public final class NewScenarioWizard extends Wizard implements INewWizard {
    private final NewScenarioPage page = new NewScenarioPage();
    private IWorkbenchWindow window;

    @Override
    public void init(IWorkbench workbench, IStructuredSelection selection) {
        window = workbench.getActiveWorkbenchWindow();
        setWindowTitle("New Scenario");
        addPage(page);
    }

    @Override
    public boolean performFinish() {
        Path folder = page.folder().orElseThrow();
        try {
            reveal(NewScenario.write(page.original(), page.title(), folder), window);
            return true;
        } catch (IOException e) {
            page.setErrorMessage("The scenario cannot be made: " + AtomicFile.reasonFor(e));
        } catch (CoreException e) {
            page.setErrorMessage("The scenario was made, but cannot be opened. " + e.getMessage());
        }
        return false;
    }

    /** Brings a scenario that was just written into the workbench, and opens its form. */
    static IFile reveal(Path gameFile, IWorkbenchWindow window) throws CoreException {
        IFile game = ScenarioProjects.open(gameFile.getParent())
                .getFile(gameFile.getFileName().toString());
        BasicNewResourceWizard.selectAndReveal(game, window);
        IDE.openEditor(window.getActivePage(), game);
        return game;
    }
}
