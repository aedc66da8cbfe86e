package org.sandtable.ui.debug.breakpoints;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IMarkerDelta;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.IBreakpointManager;
import org.eclipse.debug.core.IBreakpointManagerListener;
import org.eclipse.debug.core.IBreakpointsListener;
import org.eclipse.debug.core.model.IBreakpoint;
import org.sandtable.debug.session.Breakpoint;
import org.sandtable.ui.debug.Debuggee;
import org.sandtable.ui.debug.Debugger;

/** Keeps a game's breakpoints the same as the workspace's, until it terminates. */
public final class Installer implements IBreakpointsListener, IBreakpointManagerListener {
    private final IBreakpointManager manager = DebugPlugin.getDefault().getBreakpointManager();
    private final Debuggee game;
    private final List<Breakpoint> ofLaunch;

    private Installer(Debuggee game, List<Breakpoint> ofLaunch) {
        this.game = game;
        this.ofLaunch = ofLaunch;
    }

    /** @param ofLaunch those that this game has besides the workspace's */
    public static void serve(Debuggee game, List<Breakpoint> ofLaunch) {
        var installer = new Installer(game, ofLaunch);
        installer.manager.addBreakpointListener(installer);
        installer.manager.addBreakpointManagerListener(installer);
        game.whenTerminated(() -> {
            installer.manager.removeBreakpointListener(installer);
            installer.manager.removeBreakpointManagerListener(installer);
        });
        installer.install();
    }

    /** The workspace's breakpoints that a session's stands for. */
    public static IBreakpoint[] behind(Breakpoint hit, Debuggee game) {
        return enabled().filter(each -> each.in(game).equals(Optional.of(hit))).toArray(IBreakpoint[]::new);
    }

    private static Stream<SessionBreakpoint> enabled() {
        return Stream.of(DebugPlugin.getDefault().getBreakpointManager().getBreakpoints(Debugger.MODEL))
                .filter(each -> each.getMarker().getAttribute(IBreakpoint.ENABLED, false))
                .map(SessionBreakpoint.class::cast);
    }

    private void install() {
        List<Breakpoint> wanted = manager.isEnabled()
                ? Stream.concat(ofLaunch.stream(), enabled().flatMap(each -> each.in(game).stream()))
                        .toList()
                : List.of();
        game.run(session -> session.setBreakpoints(wanted));
    }

    @Override
    public void breakpointsAdded(IBreakpoint[] breakpoints) {
        install();
    }

    @Override
    public void breakpointsRemoved(IBreakpoint[] breakpoints, IMarkerDelta[] deltas) {
        install();
    }

    @Override
    public void breakpointsChanged(IBreakpoint[] breakpoints, IMarkerDelta[] deltas) {
        install();
    }

    @Override
    public void breakpointManagerEnablementChanged(boolean enabled) {
        install();
    }
}
