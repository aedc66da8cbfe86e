package org.sandtable.ui.debug.model;

import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IMarkerDelta;
import org.eclipse.debug.core.DebugException;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.model.IBreakpoint;
import org.eclipse.debug.core.model.IDebugTarget;
import org.eclipse.debug.core.model.IMemoryBlock;
import org.eclipse.debug.core.model.IMemoryBlockExtension;
import org.eclipse.debug.core.model.IMemoryBlockRetrievalExtension;
import org.eclipse.debug.core.model.IProcess;
import org.eclipse.debug.core.model.IThread;
import org.sandtable.debug.session.Suspension;
import org.sandtable.ui.debug.Debuggee;
import org.sandtable.ui.debug.machine.MemoryBlock;

/** A game, in the Debug view. */
public final class GameTarget extends Controllable implements IDebugTarget, IMemoryBlockRetrievalExtension {
    private final ILaunch launch;
    private final Debuggee game;
    private final GameThread thread = new GameThread(this);

    private GameTarget(ILaunch launch, Debuggee game) {
        super(null);
        this.launch = launch;
        this.game = game;
    }

    /** The game's emulation has yet to start. */
    public static void addTo(ILaunch launch, Debuggee game) {
        var target = new GameTarget(launch, game);
        game.session().addListener(target.thread::follow);
        game.whenTerminated(() -> {
            target.thread.terminated();
            target.fireTerminateEvent();
        });

        launch.addDebugTarget(target);
        target.fireCreationEvent();
    }

    @Override
    public Debuggee game() {
        return game;
    }

    /** Where it stood still last, though it may have gone on since. */
    public Optional<Suspension> latestStop() {
        return thread.latest();
    }

    /** The one before that, by which the views tell what has changed. */
    public Optional<Suspension> earlierStop() {
        return thread.earlier();
    }

    GameThread thread() {
        return thread;
    }

    @Override
    public GameTarget getDebugTarget() {
        return this;
    }

    @Override
    public ILaunch getLaunch() {
        return launch;
    }

    @Override
    public String getName() {
        return game.emulation().title();
    }

    @Override
    public IProcess getProcess() {
        return Stream.of(launch.getProcesses()).findFirst().orElse(null);
    }

    @Override
    public IThread[] getThreads() {
        return hasThreads() ? new IThread[] {thread} : new IThread[0];
    }

    @Override
    public boolean hasThreads() {
        return !isTerminated();
    }

    @Override
    public boolean supportsBreakpoint(IBreakpoint breakpoint) {
        return breakpoint.getModelIdentifier().equals(getModelIdentifier());
    }

    // A session takes all its breakpoints at once, from an Installer.

    @Override
    public void breakpointAdded(IBreakpoint breakpoint) {}

    @Override
    public void breakpointRemoved(IBreakpoint breakpoint, IMarkerDelta delta) {}

    @Override
    public void breakpointChanged(IBreakpoint breakpoint, IMarkerDelta delta) {}

    @Override
    public boolean canDisconnect() {
        return false;
    }

    @Override
    public void disconnect() throws DebugException {
        notSupported("A game keeps its debugger until it ends", null);
    }

    @Override
    public boolean isDisconnected() {
        return false;
    }

    @Override
    public boolean supportsStorageRetrieval() {
        return !isTerminated();
    }

    @Override
    public IMemoryBlock getMemoryBlock(long start, long length) throws DebugException {
        return getExtendedMemoryBlock("0x" + Long.toHexString(start), this);
    }

    @Override
    public IMemoryBlockExtension getExtendedMemoryBlock(String expression, Object context) throws DebugException {
        return MemoryBlock.at(expression, this);
    }
}
