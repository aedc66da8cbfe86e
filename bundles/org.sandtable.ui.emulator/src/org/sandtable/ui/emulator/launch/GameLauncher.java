package org.sandtable.ui.emulator.launch;

import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.core.model.LaunchConfigurationDelegate;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWindow;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.statushandlers.StatusManager;
import org.sandtable.debug.session.PlainSession;
import org.sandtable.debug.session.Session;
import org.sandtable.disk.DiskException;
import org.sandtable.games.Build;
import org.sandtable.games.BuildException;
import org.sandtable.games.Launch;
import org.sandtable.games.Project;
import org.sandtable.games.wargame.SavedGames.Carried;
import org.sandtable.ui.editors.Refusal;
import org.sandtable.ui.editors.ScenarioProjects;
import org.sandtable.ui.emulator.Emulation;
import org.sandtable.ui.emulator.view.EmulatorView;

/** Builds a scenario's disk and boots it in the Emulator view. One game runs at a time. */
public class GameLauncher extends LaunchConfigurationDelegate {
    private static final String REFUSED = "Cannot Run the Game";
    private static final AtomicBoolean COMPILER_IS_COLD = new AtomicBoolean(true);

    /** Milliseconds, after which the game and its views have appeared. */
    private static final long GAME_STARTED = 1500;

    private static final Object ONE_AT_A_TIME = new Object();

    /** The platform saves the editors of these projects before it launches. */
    @Override
    protected IProject[] getBuildOrder(ILaunchConfiguration configuration, String mode) throws CoreException {
        return ScenarioProjects.named(GameSettings.of(configuration).scenario()).stream()
                .toArray(IProject[]::new);
    }

    @Override
    public boolean buildForLaunch(ILaunchConfiguration configuration, String mode, IProgressMonitor monitor) {
        return false;
    }

    /** A refusal cancels the launch rather than failing it: a mistake in a scenario is not for the error log. */
    @Override
    public void launch(ILaunchConfiguration configuration, String mode, ILaunch launch, IProgressMonitor monitor)
            throws CoreException {
        var settings = GameSettings.of(configuration);
        Display display = PlatformUI.getWorkbench().getDisplay();
        Optional<String> fault = settings.fault();
        if (fault.isPresent()) {
            monitor.setCanceled(true);
            display.asyncExec(() -> MessageDialog.openError(window().getShell(), REFUSED, fault.get()));
            return;
        }
        IProject scenario = ScenarioProjects.named(settings.scenario()).orElseThrow();
        try {
            Project project = ScenarioProjects.load(scenario);
            Launch chosen = settings.launchOf(project);
            Build build = project.build(chosen);
            if (monitor.isCanceled() || !start(launch, build, PlayedDisk.inTheView(scenario))) {
                monitor.setCanceled(true);
            } else if (mode.equals(ILaunchManager.RUN_MODE)
                    && !project.ordersFiles().isEmpty()) {
                prepareForAChange(project, chosen);
            }
        } catch (BuildException e) {
            monitor.setCanceled(true);
            display.asyncExec(() -> Refusal.explain(window(), REFUSED, scenario, e.problems()));
        } catch (IOException | DiskException e) {
            throw new CoreException(Status.error("The game's disk could not be made ready: " + e.getMessage(), e));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            monitor.setCanceled(true);
        }
    }

    /** Stored code spares a launch the compiler, which would then be cold when the scenario's Orders first changes. */
    private static void prepareForAChange(Project project, Launch launch) {
        if (COMPILER_IS_COLD.getAndSet(false)) {
            Job.createSystem("Preparing for a change", (ICoreRunnable) monitor -> {
                        try {
                            project.afresh().build(launch);
                        } catch (BuildException e) {
                            throw new IllegalStateException("It has just been built", e);
                        }
                    })
                    .schedule(GAME_STARTED);
        }
    }

    /** The launcher of another mode gives another kind of session. */
    protected Session sessionFor(Build build) throws DiskException {
        return new PlainSession(build);
    }

    /** Is called just before the emulation's thread starts, so that a debugger misses nothing. */
    protected void attach(ILaunch launch, Emulation emulation) throws CoreException {
        // A game that is only run has nothing attached.
    }

    /** Returns false if the user would rather keep a saved game. */
    private boolean start(ILaunch launch, Build build, PlayedDisk played)
            throws IOException, DiskException, InterruptedException, CoreException {
        // The game before runs on while the user thinks, and so may save again before it ends.
        if (!played.mayGiveWayTo(played.carriedTo(build.disk()), window())) {
            return false;
        }
        synchronized (ONE_AT_A_TIME) {
            GameProcess.endAll();
            Carried carried = played.carriedTo(build.disk());
            if (!played.mayGiveWayTo(carried, window())) {
                return false;
            }
            played.keep(carried.image());
            Emulation emulation = start(launch, sessionFor(build.withDisk(carried.image())), played::keep);
            carried.warnings().forEach(emulation::warn);
            return true;
        }
    }

    /** Shows any session in the Emulator view, in place of the game before. */
    protected final Emulation start(ILaunch launch, Session session, Emulation.DiskKeeper keeper)
            throws InterruptedException, CoreException {
        synchronized (ONE_AT_A_TIME) {
            GameProcess.endAll();
            var emulation = new Emulation(session.build().scenario().title(), session, keeper);
            attach(launch, emulation);
            GameProcess.start(launch, emulation);
            PlatformUI.getWorkbench().getDisplay().asyncExec(() -> show(emulation));
            return emulation;
        }
    }

    private static void show(Emulation emulation) {
        try {
            IWorkbenchPage page = window().getActivePage();
            var view = (EmulatorView) page.showView(EmulatorView.ID);
            view.show(emulation);
            // A view that stays active through a change of perspective loses the keyboard.
            view.setFocus();
        } catch (PartInitException e) {
            emulation.terminate();
            StatusManager.getManager().handle(e.getStatus(), StatusManager.SHOW | StatusManager.LOG);
        }
    }

    /** There is one, though it is not active while the user is in another program. */
    private static IWorkbenchWindow window() {
        return PlatformUI.getWorkbench().getWorkbenchWindows()[0];
    }
}
