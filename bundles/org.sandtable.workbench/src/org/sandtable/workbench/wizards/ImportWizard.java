package org.sandtable.workbench.wizards;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.ui.IImportWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.ide.IDE;
import org.sandtable.exchange.ImportOptions;
import org.sandtable.exchange.Importer;
import org.sandtable.games.BuildException;
import org.sandtable.model.text.Problem;
import org.sandtable.model.text.SourceException;
import org.sandtable.scenario.edit.Edit;
import org.sandtable.ui.editors.Buffers;
import org.sandtable.ui.editors.ScenarioProjects;
import org.sandtable.ui.editors.widgets.LastFolder;
import org.sandtable.ui.emulator.launch.GameShortcut;

/**
 * File > Import. An import into a scenario is one undo step, and is not saved until the user saves. A disk becomes a
 * new scenario.
 */
public final class ImportWizard extends ProgressWizard implements IImportWizard {
    private IWorkbenchWindow window;
    private ImportPage page;

    /** With a disk already chosen. */
    public static void open(IWorkbenchWindow window, Path disk, boolean play) {
        var wizard = new ImportWizard();
        wizard.begin(window, new ImportPage(ScenarioProjects.atHand(), Optional.of(disk), play));
        new WizardDialog(window.getShell(), wizard).open();
    }

    @Override
    public void init(IWorkbench workbench, IStructuredSelection selection) {
        Optional<IProject> scenario = ScenarioProjects.of(selection).or(ScenarioProjects::atHand);
        begin(workbench.getActiveWorkbenchWindow(), new ImportPage(scenario, Optional.empty(), false));
    }

    private void begin(IWorkbenchWindow parent, ImportPage only) {
        window = parent;
        page = only;
        setWindowTitle("Import into a Scenario");
        addPage(page);
    }

    @Override
    public boolean performFinish() {
        return page.disk().map(this::importDisk).orElseGet(this::importIntoScenario);
    }

    private boolean importDisk(ImportPage.OpenDisk disk) {
        Optional<Path> folder = page.diskFields().folder();
        if (folder.isEmpty()) {
            page.changed();
            return false;
        }
        try {
            disk.contents().into(folder.get());
            LastFolder.isThatOf(disk.file());
            IFile game = NewScenarioWizard.reveal(
                    folder.get().resolve(disk.contents().gameFileName()), window);
            if (page.diskFields().plays()) {
                // Once the wizard has gone, so that the game gets the keyboard.
                getShell().getDisplay().asyncExec(() -> new GameShortcut()
                        .launch(new StructuredSelection(game), ILaunchManager.RUN_MODE));
            }
            return true;
        } catch (SourceException e) {
            return refuse(e.problem().message() + ".");
        } catch (CoreException e) {
            return refuse("The scenario was imported, but cannot be opened. " + e.getMessage());
        }
    }

    private boolean importIntoScenario() {
        IProject scenario = page.scenario().orElseThrow();
        Optional<Path> file = page.file();
        if (file.isEmpty()) {
            page.changed();
            return false;
        }
        ImportOptions options = page.options();
        return finishWith("Importing " + file.get().getFileName(), lastChance -> {
            try {
                // Planned again, since any of the files may have changed since the preview.
                Edit edit = Importer.plan(file.get(), Buffers.read(scenario), options)
                        .edit();
                lastChance.run();
                return () -> apply(edit, scenario, file.get());
            } catch (SourceException e) {
                return () -> refuse(List.of(e.problem()));
            } catch (BuildException e) {
                return () -> refuse(e.problems());
            }
        });
    }

    private boolean apply(Edit edit, IProject scenario, Path source) {
        Buffers.apply(scenario, edit);
        LastFolder.isThatOf(source);
        List<String> files = edit.files();
        try {
            if (!files.isEmpty()) {
                IDE.openEditor(window.getActivePage(), scenario.getFile(files.get(files.size() - 1)));
            }
            return true;
        } catch (PartInitException e) {
            return refuse(e.getMessage());
        }
    }

    private boolean refuse(List<Problem> problems) {
        page.showRefusal(problems);
        return false;
    }
}
