package org.sandtable.workbench.wizards;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IProject;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.IImportWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.ide.IDE;
import org.sandtable.exchange.Importer;
import org.sandtable.games.BuildException;
import org.sandtable.model.text.SourceException;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.ui.editors.Buffers;
import org.sandtable.ui.editors.ScenarioProjects;

/** File > Import. The import is one undo step, and is not saved until the user saves. */
public final class ImportWizard extends Wizard implements IImportWizard {
    private IWorkbenchWindow window;
    private ImportPage page;

    @Override
    public void init(IWorkbench workbench, IStructuredSelection selection) {
        window = workbench.getActiveWorkbenchWindow();
        setWindowTitle("Import into a Scenario");
        page = new ImportPage(ScenarioProjects.of(selection).or(ScenarioProjects::atHand));
        addPage(page);
    }

    @Override
    public boolean performFinish() {
        IProject scenario = page.scenario().orElseThrow();
        Optional<Path> file = page.file();
        if (file.isEmpty()) {
            page.changed();
            return false;
        }
        try {
            // Planned again, since any of the files may have changed since the preview.
            Edit edit = Importer.plan(file.get(), Buffers.read(scenario), page.options())
                    .edit();
            Buffers.apply(scenario, edit);
            LastFolder.isThatOf(file.get());
            if (!edit.files().isEmpty()) {
                IDE.openEditor(
                        window.getActivePage(),
                        scenario.getFile(edit.files().get(edit.files().size() - 1)));
            }
            return true;
        } catch (SourceException e) {
            page.showRefusal(List.of(e.problem()));
        } catch (BuildException e) {
            page.showRefusal(e.problems());
        } catch (PartInitException e) {
            page.setErrorMessage(e.getMessage());
        }
        return false;
    }
}
