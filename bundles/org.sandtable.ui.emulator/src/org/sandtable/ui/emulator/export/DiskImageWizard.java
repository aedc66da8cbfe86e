package org.sandtable.ui.emulator.export;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.dialogs.DialogSettings;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.resource.ResourceLocator;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.IExportWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.statushandlers.StatusManager;
import org.osgi.framework.FrameworkUtil;
import org.sandtable.games.BuildException;
import org.sandtable.games.DiskExport;
import org.sandtable.ui.editors.Refusal;
import org.sandtable.ui.editors.ScenarioProjects;

/** File > Export > Disk Image. */
public final class DiskImageWizard extends Wizard implements IExportWizard {
    private static final String FOLDER = "folder";

    private IWorkbenchWindow window;
    private DiskImagePage page;

    @Override
    public void init(IWorkbench workbench, IStructuredSelection selection) {
        window = workbench.getActiveWorkbenchWindow();
        setWindowTitle("Export Disk Image");
        ResourceLocator.imageDescriptorFromBundle(getClass(), "icons/disk-banner.svg")
                .ifPresent(this::setDefaultPageImageDescriptor);
        setNeedsProgressMonitor(true);
        var bundleSettings = PlatformUI.getDialogSettingsProvider(FrameworkUtil.getBundle(getClass()));
        setDialogSettings(DialogSettings.getOrCreateSection(bundleSettings.getDialogSettings(), "diskImage"));
        String folder = Optional.ofNullable(getDialogSettings().get(FOLDER)).orElse(System.getProperty("user.home"));
        page = new DiskImagePage(ScenarioProjects.of(selection).or(ScenarioProjects::atHand), new File(folder));
    }

    @Override
    public void addPages() {
        addPage(page);
    }

    @Override
    public boolean performFinish() {
        IProject scenario = page.scenario();
        Path file = page.file();
        if (!IDE.saveAllEditors(new IResource[] {scenario}, false)) {
            return false;
        }
        List<String> warnings = new ArrayList<>();
        try {
            getContainer().run(true, false, monitor -> warnings.addAll(export(scenario, file, monitor)));
        } catch (InvocationTargetException e) {
            return report(scenario, file, e.getCause());
        } catch (InterruptedException e) {
            return false;
        }
        getDialogSettings().put(FOLDER, file.getParent().toString());
        if (!warnings.isEmpty()) {
            MessageDialog.openWarning(getShell(), getWindowTitle(), String.join("\n", warnings));
        }
        return true;
    }

    private static List<String> export(IProject scenario, Path file, IProgressMonitor monitor)
            throws InvocationTargetException {
        monitor.beginTask("Building the disk", IProgressMonitor.UNKNOWN);
        try {
            return DiskExport.write(ScenarioProjects.load(scenario).disk(), file);
        } catch (BuildException | IOException e) {
            throw new InvocationTargetException(e);
        }
    }

    /** Returns whether the wizard is to close, as it must before the scenario can be mended. */
    private boolean report(IProject scenario, Path file, Throwable failure) {
        if (failure instanceof BuildException refused) {
            window.getShell()
                    .getDisplay()
                    .asyncExec(() -> Refusal.explain(window, "Cannot Export the Disk", scenario, refused.problems()));
            return true;
        }
        if (failure instanceof IOException) {
            page.setErrorMessage(file + " cannot be written. Choose another place.");
        } else {
            StatusManager.getManager()
                    .handle(Status.error("The export failed", failure), StatusManager.SHOW | StatusManager.LOG);
        }
        return false;
    }
}
