package org.sandtable.ui.debug.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.debug.core.DebugEvent;
import org.eclipse.debug.core.model.IBreakpoint;
import org.eclipse.debug.core.model.IStackFrame;
import org.eclipse.debug.core.model.IThread;
import org.sandtable.debug.session.Cause;
import org.sandtable.debug.session.SessionEvent;
import org.sandtable.debug.session.Suspension;
import org.sandtable.debug.values.StackFrame;
import org.sandtable.ui.debug.DebugPerspective;
import org.sandtable.ui.debug.Ui;
import org.sandtable.ui.debug.breakpoints.Installer;
import org.sandtable.ui.debug.machine.MemoryBlock;

/** The computer's one thread. It changes state only when the session says so. */
public final class GameThread extends Controllable implements IThread {
    private final Pointer pointer = new Pointer();
    private final SourceDisplay sourceDisplay = new SourceDisplay(this);
    private volatile Optional<Suspension> suspension = Optional.empty();
    private volatile Optional<Suspension> latest = Optional.empty();
    private volatile Optional<Suspension> earlier = Optional.empty();
    private volatile boolean stepping;

    /** Of the latest suspension, the innermost first. */
    private volatile List<OrdersFrame> frames = List.of();

    GameThread(GameTarget target) {
        super(target);
    }

    void follow(SessionEvent event) {
        if (event instanceof SessionEvent.Resumed resumed) {
            resumed(resumed.step().isPresent());
        } else if (event instanceof SessionEvent.Suspended suspended) {
            suspended(suspended.suspension());
        } else {
            getDebugTarget().fireChangeEvent(DebugEvent.CONTENT);
        }
    }

    private void resumed(boolean byStep) {
        suspension = Optional.empty();
        stepping = byStep;
        game().emulation().setPaused(false);
        Ui.later(pointer::hide);
        fireResumeEvent(byStep ? DebugEvent.STEP_OVER : DebugEvent.CLIENT_REQUEST);
    }

    private void suspended(Suspension now) {
        frames = carriedOver(now.frames());
        earlier = latest;
        latest = Optional.of(now);
        suspension = latest;
        stepping = false;
        if (now.cause() == Cause.Plain.EDITED) {
            frames.forEach(frame -> frame.fireChangeEvent(DebugEvent.CONTENT));
            MemoryBlock.refreshAll(getDebugTarget());
            return;
        }
        if (now.cause() instanceof Cause.Plain) {
            fireSuspendEvent(now.cause() == Cause.Plain.STEPPED ? DebugEvent.STEP_END : DebugEvent.CLIENT_REQUEST);
        } else {
            Ui.later(DebugPerspective::open);
            fireSuspendEvent(DebugEvent.BREAKPOINT);
        }
        Ui.later(() -> sourceDisplay.stoppedAt(now));
    }

    void terminated() {
        Ui.later(pointer::hide);
        fireTerminateEvent();
    }

    /** A call that is still under way keeps its frame, so that the views keep what is unfolded in it. */
    private List<OrdersFrame> carriedOver(List<StackFrame> calls) {
        var next = new ArrayList<OrdersFrame>();
        for (StackFrame call : calls) {
            int same = frames.size() - calls.size() + next.size();
            next.add(same >= 0 && frames.get(same).moveTo(call) ? frames.get(same) : new OrdersFrame(this, call));
        }
        return List.copyOf(next);
    }

    Pointer pointer() {
        return pointer;
    }

    SourceDisplay sourceDisplay() {
        return sourceDisplay;
    }

    Optional<OrdersFrame> topFrame() {
        return frames.stream().findFirst().filter(top -> isSuspended());
    }

    Optional<Suspension> latest() {
        return latest;
    }

    Optional<Suspension> earlier() {
        return earlier;
    }

    Optional<Suspension> suspension() {
        return isTerminated() ? Optional.empty() : suspension;
    }

    @Override
    public boolean isStepping() {
        return stepping;
    }

    @Override
    public String getName() {
        return suspension().map(now -> now.cause().describe()).orElse(stepping ? "Stepping" : "Running");
    }

    @Override
    public IStackFrame[] getStackFrames() {
        return isSuspended() ? frames.toArray(IStackFrame[]::new) : new IStackFrame[0];
    }

    @Override
    public boolean hasStackFrames() {
        return getTopStackFrame() != null;
    }

    @Override
    public IStackFrame getTopStackFrame() {
        return topFrame().orElse(null);
    }

    @Override
    public int getPriority() {
        return 0;
    }

    @Override
    public IBreakpoint[] getBreakpoints() {
        Cause cause = suspension().map(Suspension::cause).orElse(Cause.Plain.REQUESTED);
        if (cause instanceof Cause.Changed changed) {
            return Installer.behind(changed.watch(), game());
        }
        return cause instanceof Cause.Hit hit ? Installer.behind(hit.breakpoint(), game()) : new IBreakpoint[0];
    }
}
