package org.sandtable.ui.debug.commands;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.sandtable.debug.session.DebugSession;
import org.sandtable.debug.session.Step;
import org.sandtable.ui.debug.Debugger;

/** A command for the game being debugged. Enable it by the definition org.sandtable.debug.debugging or .suspended. */
public abstract class SessionHandler extends AbstractHandler {
    /** Is called on the session's thread. */
    protected abstract void command(DebugSession session);

    @Override
    public final Object execute(ExecutionEvent event) {
        Debugger.current().ifPresent(game -> game.run(this::command));
        return null;
    }

    /** To the statement before, in whatever function. */
    public static final class BackInto extends SessionHandler {
        @Override
        protected void command(DebugSession session) {
            session.stepBack(Step.INTO);
        }
    }

    /** To the statement before, passing over calls. */
    public static final class BackOver extends SessionHandler {
        @Override
        protected void command(DebugSession session) {
            session.stepBack(Step.OVER);
        }
    }

    /** To the statement that called this function. */
    public static final class BackOut extends SessionHandler {
        @Override
        protected void command(DebugSession session) {
            session.stepBack(Step.OUT);
        }
    }

    /** To the last breakpoint that was passed. */
    public static final class Backwards extends SessionHandler {
        @Override
        protected void command(DebugSession session) {
            session.runBackwards();
        }
    }
}
