package org.sandtable.ui.emulator.external;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.ILog;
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
import org.sandtable.games.wargame.SavedGames.Carried;
import org.sandtable.ui.editors.Refusal;
import org.sandtable.ui.editors.ScenarioProjects;
import org.sandtable.ui.emulator.launch.PlayedDisk;

/** Exports a scenario's disk, starts the user's emulator on it, and tells them if that ends badly. */
final class ExternalRun extends Job {
    static final String TITLE = "Run in External Emulator";

    /** So that a run finds the emulator of one that was asked for a moment before. */
    private static final Object ONE_AT_A_TIME = new Object();

    private final IWorkbenchWindow window;
    private final Display display;
    private final IProject scenario;
    private final PlayedDisk played;
    private final Path disk;
    private final DiskHolder holder;

    ExternalRun(IWorkbenchWindow window, IProject scenario) {
        super("Exporting " + scenario.getName() + " for the external emulator");
        this.window = window;
        this.scenario = scenario;
        display = window.getShell().getDisplay();
        played = PlayedDisk.inAnExternalEmulator(scenario);
        disk = played.file();
        holder = new DiskHolder(disk.resolveSibling("external.pid"));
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
            synchronized (ONE_AT_A_TIME) {
                if (!export(project, progress)) {
                    return Status.CANCEL_STATUS;
                }
                start(installation.get());
            }
        } catch (BuildException e) {
            tell(() -> Refusal.explain(window, TITLE, scenario, e.problems()));
        } catch (IOException e) {
            String message = "The disk cannot be written: " + AtomicFile.reasonFor(e)
                    + ". If the emulator is still running, close it first.";
            tell(() -> MessageDialog.openError(window.getShell(), TITLE, message));
        }
        return Status.OK_STATUS;
    }

    /** Returns false if the user would rather keep the last run's emulator open, or keep a saved game. */
    private boolean export(Project project, SubMonitor progress) throws BuildException, IOException {
        byte[] fresh = project.disk();
        progress.checkCanceled();
        Optional<ProcessHandle> earlier = holder.running();
        if (earlier.isPresent()
                && !display.syncCall(() -> StillOpenDialog.awaitEnd(window.getShell(), earlier.get()))) {
            return false;
        }
        // Only now is the old disk complete.
        Carried carried = played.carriedTo(fresh);
        if (!played.mayGiveWayTo(carried, window)) {
            return false;
        }
        List<String> news = Exporter.run(project, ExportKind.DISK, 1, disk, progress::checkCanceled).stream()
                .filter(warning -> !carried.warnings().contains(warning))
                .toList();
        if (!news.isEmpty()) {
            tell(() -> MessageDialog.openWarning(window.getShell(), TITLE, String.join("\n", news)));
        }
        return true;
    }

    private void start(Installation installation) {
        Emulator emulator = installation.emulator();
        Path output = disk.resolveSibling("external.log");
        Process process;
        try {
            process = installation.start(disk, output);
        } catch (IOException e) {
            fail(installation, " could not be started.", e.getMessage());
            return;
        }
        process.onExit().thenAccept(ended -> {
            if (ended.exitValue() != 0) {
                fail(installation, " ended with status " + ended.exitValue() + ".", printedIn(output));
            }
        });
        tell(() -> advise(emulator.title + " is starting. " + emulator.advice));
        try {
            holder.is(process.toHandle());
        } catch (IOException e) {
            ILog.get().warn("The next external run will not know that this emulator is open", e);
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
