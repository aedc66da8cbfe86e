package org.sandtable.ui.emulator.external;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchPart;
import org.eclipse.ui.IWorkbenchWindow;
import org.sandtable.exchange.ExportKind;
import org.sandtable.exchange.Exporter;
import org.sandtable.games.AtomicFile;
import org.sandtable.games.BuildException;
import org.sandtable.games.Project;
import org.sandtable.ui.editors.Refusal;
import org.sandtable.ui.editors.ScenarioProjects;

/** Exports a scenario's disk, starts the user's emulator on it, and tells them if that ends badly. */
final class ExternalRun extends Job {
    static final String TITLE = "Run in External Emulator";

    private final IWorkbenchWindow window;
    private final Display display;
    private final IProject scenario;

    /** It stays with the workspace from run to run, and so do the games saved on it. */
    private final Path disk;

    ExternalRun(IWorkbenchWindow window, IProject scenario) {
        super("Exporting " + scenario.getName() + " for the external emulator");
        this.window = window;
        this.scenario = scenario;
        display = window.getShell().getDisplay();
        disk = scenario.getWorkingLocation("org.sandtable.ui.emulator").toPath().resolve("external.dsk");
    }

    @Override
    protected IStatus run(IProgressMonitor monitor) {
        SubMonitor progress = SubMonitor.convert(monitor, IProgressMonitor.UNKNOWN);
        try {
            Project project = ScenarioProjects.load(scenario);
            var choice = new Choice(project.edition().machine());
            Optional<Installation> installation = choice.installation();
            if (installation.isEmpty()) {
                String message = "No emulator is set for the " + choice.machineName() + ". Name yours in Preferences.";
                tell(() -> TroubleDialog.offerPreferences(window.getShell(), message, ""));
                return Status.OK_STATUS;
            }
            List<String> warnings = Exporter.run(project, ExportKind.DISK, 1, disk, progress::checkCanceled);
            if (!warnings.isEmpty()) {
                tell(() -> MessageDialog.openWarning(window.getShell(), TITLE, String.join("\n", warnings)));
            }
            start(installation.get());
        } catch (BuildException e) {
            tell(() -> Refusal.explain(window, TITLE, scenario, e.problems()));
        } catch (IOException e) {
            String message = "The disk cannot be written: " + AtomicFile.reasonFor(e)
                    + ". If the emulator is still running, close it first.";
            tell(() -> MessageDialog.openError(window.getShell(), TITLE, message));
        }
        return Status.OK_STATUS;
    }

    private void start(Installation installation) {
        Emulator emulator = installation.emulator();
        Path output = disk.resolveSibling("external.log");
        try {
            installation.start(disk, output).onExit().thenAccept(ended -> {
                if (ended.exitValue() != 0) {
                    fail(installation, " ended with status " + ended.exitValue() + ".", printedIn(output));
                }
            });
            tell(() -> advise(emulator.title + " is starting. " + emulator.advice));
        } catch (IOException e) {
            fail(installation, " could not be started.", e.getMessage());
        }
    }

    private static String printedIn(Path output) {
        try {
            return new String(Files.readAllBytes(output), Charset.defaultCharset());
        } catch (IOException e) {
            return "What it printed cannot be read: " + AtomicFile.reasonFor(e);
        }
    }

    private void fail(Installation installation, String what, String details) {
        String command =
                DebugPlugin.renderArguments(installation.commandFor(disk).toArray(String[]::new), null);
        tell(() -> TroubleDialog.offerPreferences(
                window.getShell(), installation.emulator().title + what, command + "\n\n" + details));
    }

    private void advise(String advice) {
        IWorkbenchPart part = window.getActivePage().getActivePart();
        if (part instanceof IEditorPart editor) {
            editor.getEditorSite().getActionBars().getStatusLineManager().setMessage(advice);
        } else if (part instanceof IViewPart view) {
            view.getViewSite().getActionBars().getStatusLineManager().setMessage(advice);
        }
    }

    /** The emulator may outlast the workbench. */
    private void tell(Runnable telling) {
        if (!display.isDisposed()) {
            display.asyncExec(telling);
        }
    }
}
