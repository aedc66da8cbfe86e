package org.sandtable.workbench.wizards;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.IExportWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.statushandlers.StatusManager;
import org.sandtable.exchange.ExportKind;
import org.sandtable.exchange.Exporter;
import org.sandtable.games.BuildException;
import org.sandtable.model.text.Problem;
import org.sandtable.ui.editors.Refusal;
import org.sandtable.ui.editors.ScenarioProjects;

/** File > Export. Its extension gives the {@link ExportKind} after the class's name. */
public final class ExportWizard extends Wizard implements IExportWizard, IExecutableExtension {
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
        setNeedsProgressMonitor(true);
        page = new ExportPage(name, kind, ScenarioProjects.of(selection).or(ScenarioProjects::atHand));
        addPage(page);
    }

    @Override
    public boolean performFinish() {
        IProject scenario = page.scenario().orElseThrow();
        Path file = page.file().orElseThrow();
        int scale = page.scale();
        if (!IDE.saveAllEditors(new IResource[] {scenario}, false)) {
            return false;
        }
        List<String> warnings = new ArrayList<>();
        try {
            getContainer().run(true, true, monitor -> warnings.addAll(export(scenario, scale, file, monitor)));
        } catch (InvocationTargetException e) {
            return report(scenario, file, e.getCause());
        } catch (InterruptedException e) {
            return false;
        }
        LastFolder.isThatOf(file);
        if (!warnings.isEmpty()) {
            MessageDialog.openWarning(getShell(), getWindowTitle(), String.join("\n", warnings));
        }
        return true;
    }

    private List<String> export(IProject scenario, int scale, Path file, IProgressMonitor monitor)
            throws InvocationTargetException {
        SubMonitor progress = SubMonitor.convert(monitor, "Exporting " + scenario.getName(), IProgressMonitor.UNKNOWN);
        try {
            return Exporter.run(ScenarioProjects.load(scenario), kind, scale, file, progress::checkCanceled);
        } catch (BuildException | IOException e) {
            throw new InvocationTargetException(e);
        }
    }

    /** Returns whether the wizard is to close, as it must before the scenario can be mended. */
    private boolean report(IProject scenario, Path file, Throwable failure) {
        if (failure instanceof BuildException refused) {
            Problem first = refused.problems().get(0);
            if (!first.file().equals(file)) {
                window.getShell()
                        .getDisplay()
                        .asyncExec(() -> Refusal.explain(window, "Cannot Export", scenario, refused.problems()));
                return true;
            }
            page.setErrorMessage(first.message() + ".");
        } else if (failure instanceof IOException) {
            page.setErrorMessage(file + " cannot be written. Choose another place.");
        } else {
            StatusManager.getManager()
                    .handle(Status.error("The export failed", failure), StatusManager.SHOW | StatusManager.LOG);
        }
        return false;
    }
}
