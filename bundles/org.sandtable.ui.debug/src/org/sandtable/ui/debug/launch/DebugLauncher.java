package org.sandtable.ui.debug.launch;

import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.debug.core.Launch;
import org.sandtable.debug.session.Breakpoint;
import org.sandtable.debug.session.DebugSession;
import org.sandtable.debug.session.Session;
import org.sandtable.disk.DiskException;
import org.sandtable.games.Build;
import org.sandtable.ui.debug.DebugPerspective;
import org.sandtable.ui.debug.Debuggee;
import org.sandtable.ui.debug.Debugger;
import org.sandtable.ui.debug.Ui;
import org.sandtable.ui.debug.breakpoints.Installer;
import org.sandtable.ui.debug.change.Reviser;
import org.sandtable.ui.debug.model.GameTarget;
import org.sandtable.ui.emulator.Emulation;
import org.sandtable.ui.emulator.launch.GameLauncher;
import org.sandtable.ui.emulator.launch.GameSettings;

/** Launches a game in debug mode. */
public final class DebugLauncher extends GameLauncher {
    /** Launches a session that no configuration describes. What it saves on its disk is not kept. */
    public void launch(String name, DebugSession session) throws CoreException {
        ILaunchManager manager = DebugPlugin.getDefault().getLaunchManager();
        var unsaved = manager.getLaunchConfigurationType(GameSettings.TYPE)
                .newInstance(null, manager.generateLaunchConfigurationName(name));
        launch(unsaved, session, image -> {});
    }

    void launch(ILaunchConfiguration configuration, DebugSession session, Emulation.DiskKeeper keeper)
            throws CoreException {
        var launch = new Launch(configuration, ILaunchManager.DEBUG_MODE, null);
        try {
            DebugPlugin.getDefault().getLaunchManager().addLaunch(launch);
            start(launch, session, keeper);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    protected Session sessionFor(Build build) throws DiskException {
        return DebugSession.of(build);
    }

    @Override
    protected void attach(ILaunch launch, Emulation emulation) throws CoreException {
        var game = new Debuggee((DebugSession) emulation.session(), emulation);
        boolean stops = GameSettings.of(launch.getLaunchConfiguration()).stopAtComputersTurn();
        Ui.later(DebugPerspective::openForNewGame);
        Debugger.adopt(game);
        Installer.serve(game, stops ? List.of(new Breakpoint.ComputerTurn()) : List.of());
        GameTarget.addTo(launch, game);
        ILaunchManager manager = DebugPlugin.getDefault().getLaunchManager();
        manager.removeLaunches(
                Stream.of(manager.getLaunches()).filter(ILaunch::isTerminated).toArray(ILaunch[]::new));
        Reviser.serve(game);
    }
}
