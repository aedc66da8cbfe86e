package org.sandtable.workbench.wizards;

import java.io.IOException;
import java.nio.file.Path;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.wizards.newresource.BasicNewResourceWizard;
import org.sandtable.exchange.NewScenario;
import org.sandtable.games.AtomicFile;
import org.sandtable.ui.editors.ScenarioProjects;

/** File > New > Scenario. It ends at the new scenario's form. */
public final class NewScenarioWizard extends ProgressWizard implements INewWizard {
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
        NewScenario.Original original = page.original();
        String title = page.title();
        return finishWith("Making " + title, lastChance -> {
            try {
                NewScenario.Original unlessCancelled = draft -> {
                    original.copyInto(draft);
                    lastChance.run();
                };
                Path game = NewScenario.write(unlessCancelled, title, folder);
                return () -> open(game);
            } catch (IOException e) {
                return () -> refuse("The scenario cannot be made: " + AtomicFile.reasonFor(e));
            }
        });
    }

    private boolean open(Path game) {
        try {
            reveal(game, window);
            return true;
        } catch (CoreException e) {
            return refuse("The scenario was made, but cannot be opened. " + e.getMessage());
        }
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
