package org.sandtable.ui.debug.commands;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.IExecutableExtension;
import org.sandtable.debug.session.DebugSession;
import org.sandtable.debug.session.Step;
import org.sandtable.ui.debug.Debugger;

/** A command that sends the debugged game through time. The game need not be suspended first. */
public abstract class Travel extends AbstractHandler {
    /** Is called on the session's thread. */
    abstract void setOff(DebugSession session);

    @Override
    public final Object execute(ExecutionEvent event) {
        Debugger.current().ifPresent(game -> game.run(this::setOff));
        return null;
    }

    /** Its {@link Step} follows the name of its class in plugin.xml, after a colon. */
    private abstract static class ByStep extends Travel implements IExecutableExtension {
        Step step;

        @Override
        public final void setInitializationData(IConfigurationElement handler, String attribute, Object name) {
            step = Step.valueOf((String) name);
        }
    }

    public static final class Forward extends ByStep {
        @Override
        void setOff(DebugSession session) {
            session.step(step);
        }
    }

    public static final class Back extends ByStep {
        @Override
        void setOff(DebugSession session) {
            session.stepBack(step);
        }
    }

    public static final class BackToBreakpoint extends Travel {
        @Override
        void setOff(DebugSession session) {
            session.runBackwards();
        }
    }
}
