package org.sandtable.ui.debug.model;

import org.eclipse.debug.core.model.IDebugModelProvider;
import org.eclipse.debug.core.model.IStep;
import org.eclipse.debug.core.model.ISuspendResume;
import org.eclipse.debug.core.model.ITerminate;
import org.sandtable.debug.session.DebugSession;
import org.sandtable.debug.session.Step;

/** A game has one thread, so a command means the same whether the target, the thread or a frame is selected. */
public abstract class Controllable extends GameElement implements ISuspendResume, IStep, ITerminate {
    Controllable(GameTarget target) {
        super(target);
    }

    /** So that the debugger's keys work before any frame has been selected. */
    @Override
    public <T> T getAdapter(Class<T> type) {
        IDebugModelProvider model = () -> new String[] {getModelIdentifier()};
        return type == IDebugModelProvider.class ? type.cast(model) : super.getAdapter(type);
    }

    @Override
    public boolean isSuspended() {
        return getDebugTarget().thread().suspension().isPresent();
    }

    @Override
    public boolean canResume() {
        return isSuspended();
    }

    @Override
    public void resume() {
        game().run(DebugSession::resume);
    }

    @Override
    public boolean canSuspend() {
        return !isSuspended() && !isTerminated();
    }

    @Override
    public void suspend() {
        game().run(DebugSession::suspend);
    }

    @Override
    public boolean isStepping() {
        return getDebugTarget().thread().isStepping();
    }

    @Override
    public boolean canStepInto() {
        return isSuspended();
    }

    @Override
    public boolean canStepOver() {
        return isSuspended();
    }

    @Override
    public boolean canStepReturn() {
        return isSuspended();
    }

    @Override
    public void stepInto() {
        game().run(session -> session.step(Step.INTO));
    }

    @Override
    public void stepOver() {
        game().run(session -> session.step(Step.OVER));
    }

    @Override
    public void stepReturn() {
        game().run(session -> session.step(Step.OUT));
    }

    @Override
    public boolean isTerminated() {
        return game().isTerminated();
    }

    @Override
    public boolean canTerminate() {
        return !isTerminated();
    }

    @Override
    public void terminate() {
        game().emulation().terminate();
    }
}
