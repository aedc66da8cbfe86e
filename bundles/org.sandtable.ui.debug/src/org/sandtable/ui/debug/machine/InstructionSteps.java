package org.sandtable.ui.debug.machine;

import org.sandtable.debug.session.DebugSession;
import org.sandtable.debug.session.Step;
import org.sandtable.ui.debug.commands.SessionHandler;

/** The commands that move by one machine instruction. */
public final class InstructionSteps {
    private InstructionSteps() {}

    /** Runs the next. */
    public static final class Forward extends SessionHandler {
        @Override
        protected void command(DebugSession session) {
            session.step(Step.INSTRUCTION);
        }
    }

    /** Takes back the last. */
    public static final class Back extends SessionHandler {
        @Override
        protected void command(DebugSession session) {
            session.stepBack(Step.INSTRUCTION);
        }
    }
}
