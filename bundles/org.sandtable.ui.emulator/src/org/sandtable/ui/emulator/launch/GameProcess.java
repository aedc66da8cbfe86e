package org.sandtable.ui.emulator.launch;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.eclipse.core.runtime.PlatformObject;
import org.eclipse.core.runtime.Status;
import org.eclipse.debug.core.DebugEvent;
import org.eclipse.debug.core.DebugException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.model.IProcess;
import org.eclipse.debug.core.model.IStreamsProxy;
import org.sandtable.ui.emulator.Emulation;

/** An emulation as the platform's launch framework sees it. */
public final class GameProcess extends PlatformObject implements IProcess {
    private final ILaunch launch;
    private final Emulation emulation;
    private final Map<String, String> attributes = new ConcurrentHashMap<>();

    private GameProcess(ILaunch launch, Emulation emulation) {
        this.launch = launch;
        this.emulation = emulation;
    }

    static void start(ILaunch launch, Emulation emulation) {
        var process = new GameProcess(launch, emulation);
        launch.addProcess(process);
        process.fire(DebugEvent.CREATE);
        emulation.addListener(() -> {
            if (process.isTerminated()) {
                process.fire(DebugEvent.TERMINATE);
            }
        });
        emulation.start();
    }

    /** The game that has not ended, of which there is one at most. */
    public static Optional<GameProcess> current() {
        return all().stream().filter(GameProcess::canTerminate).findFirst();
    }

    private static List<GameProcess> all() {
        return Stream.of(DebugPlugin.getDefault().getLaunchManager().getProcesses())
                .filter(GameProcess.class::isInstance)
                .map(GameProcess.class::cast)
                .toList();
    }

    public Emulation emulation() {
        return emulation;
    }

    /** Returns when every game has ended, and has kept its disk. */
    static void endAll() throws InterruptedException {
        for (GameProcess game : all()) {
            game.terminate();
            game.emulation.awaitTermination();
        }
    }

    private void fire(int kind) {
        // The plug-in is gone if the workbench has closed meanwhile.
        DebugPlugin debug = DebugPlugin.getDefault();
        if (debug != null) {
            debug.fireDebugEventSet(new DebugEvent[] {new DebugEvent(this, kind)});
        }
    }

    @Override
    public boolean canTerminate() {
        return !isTerminated();
    }

    @Override
    public boolean isTerminated() {
        return emulation.state() == Emulation.State.TERMINATED;
    }

    @Override
    public void terminate() {
        emulation.terminate();
    }

    @Override
    public String getLabel() {
        return emulation.console().label();
    }

    @Override
    public ILaunch getLaunch() {
        return launch;
    }

    /** A game has no streams, and so gets no console. */
    @Override
    public IStreamsProxy getStreamsProxy() {
        return null;
    }

    @Override
    public void setAttribute(String key, String value) {
        attributes.compute(key, (name, old) -> value);
    }

    @Override
    public String getAttribute(String key) {
        return attributes.get(key);
    }

    @Override
    public int getExitValue() throws DebugException {
        if (!isTerminated()) {
            throw new DebugException(Status.error("The game is still running"));
        }
        return 0;
    }

    @Override
    public <T> T getAdapter(Class<T> type) {
        return type == ILaunch.class ? type.cast(launch) : super.getAdapter(type);
    }
}
