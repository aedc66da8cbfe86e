package org.sandtable.workbench.wizards;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.ui.IExportWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.ide.IDE;
import org.sandtable.exchange.ExportKind;
import org.sandtable.exchange.Exporter;
import org.sandtable.games.BuildException;
import org.sandtable.model.text.Problem;
import org.sandtable.ui.editors.Refusal;
import org.sandtable.ui.editors.ScenarioProjects;
import org.sandtable.ui.editors.widgets.LastFolder;

/** File > Export. Its extension gives the {@link ExportKind} after the class's name. */
public final class ExportWizard extends ProgressWizard implements IExportWizard, IExecutableExtension {
    private ExportKind kind;
    private String name;
    private IWorkbenchWindow window;
    private ExportPage page;

    @Override
    public void setInitializationData(IConfigurationElement extension, String property, Object data) {
        kind = ExportKind.valueOf((String) data);
        name = extension.getAttribute("name");
    }

    @Override
    public void init(IWorkbench workbench, IStructuredSelection selection) {
        window = workbench.getActiveWorkbenchWindow();
        setWindowTitle("Export " + name);
        page = new ExportPage(name, kind, ScenarioProjects.of(selection).or(ScenarioProjects::atHand));
        addPage(page);
    }

    @Override
    public boolean performFinish() {
        IProject scenario = page.scenario().orElseThrow();
        Path file = page.file().orElseThrow();
        int scale = page.scale();
        return IDE.saveAllEditors(new IResource[] {scenario}, false)
                && finishWith("Exporting " + scenario.getName(), lastChance -> {
                    try {
                        List<String> warnings =
                                Exporter.run(ScenarioProjects.load(scenario), kind, scale, file, lastChance);
                        return () -> conclude(file, warnings);
                    } catch (BuildException e) {
                        return () -> explain(scenario, file, e.problems());
                    } catch (IOException e) {
                        return () -> refuse(file + " cannot be written. Choose another place.");
                    }
                });
    }

    private boolean conclude(Path file, List<String> warnings) {
        LastFolder.isThatOf(file);
        if (!warnings.isEmpty()) {
            MessageDialog.openWarning(getShell(), getWindowTitle(), String.join("\n", warnings));
        }
        return true;
    }

    /** The wizard must close before the scenario can be mended. */
    private boolean explain(IProject scenario, Path file, List<Problem> errors) {
        if (errors.get(0).file().equals(file)) {
            return refuse(errors.get(0).message() + ".");
        }
        getShell().getDisplay().asyncExec(() -> Refusal.explain(window, "Cannot Export", scenario, errors));
        return true;
    }
}
