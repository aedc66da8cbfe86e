package org.sandtable.ui.debug.launch;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.SubMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.sandtable.debug.recording.Recording;
import org.sandtable.debug.session.DebugSession;
import org.sandtable.disk.DiskException;
import org.sandtable.ui.emulator.Emulation;
import org.sandtable.ui.emulator.launch.GameProcess;

/** Puts a game that was started with Run under the debugger, by replaying its recording up to the present. */
public final class Attach extends AbstractHandler {
    @Override
    public Object execute(ExecutionEvent event) {
        GameProcess.current().ifPresent(played -> {
            Emulation emulation = played.emulation();
            emulation.setPaused(true);
            emulation.ask(emulation.session()::recording).thenAccept(recording -> takeOver(played, recording));
        });
        return null;
    }

    private static void takeOver(GameProcess played, Recording recording) {
        ICoreRunnable work = monitor -> {
            try {
                DebugSession session = DebugSession.of(recording);
                session.goTo(recording.end());
                SubMonitor.convert(monitor).checkCanceled();
                new DebugLauncher()
                        .launch(
                                played.getLaunch().getLaunchConfiguration(),
                                session,
                                played.emulation().keeper());
            } catch (DiskException e) {
                throw new CoreException(Status.error("The game's disk no longer starts", e));
            }
        };
        Job.create("Debugging the game", work).schedule();
    }
}
