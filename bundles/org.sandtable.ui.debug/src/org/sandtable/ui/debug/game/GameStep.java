package org.sandtable.ui.debug.game;

import org.sandtable.debug.session.DebugSession;
import org.sandtable.debug.session.Step;
import org.sandtable.ui.debug.commands.SessionHandler;

/** Steps in the game's own terms. They need no stop first: a silly move is seen while the game runs. */
public final class GameStep {
    private GameStep() {}

    /** To where the computer has next decided. */
    public static final class NextDecision extends SessionHandler {
        @Override
        protected void command(DebugSession session) {
            session.step(Step.DECISION);
        }
    }

    /** To where it last did. */
    public static final class PreviousDecision extends SessionHandler {
        @Override
        protected void command(DebugSession session) {
            session.stepBack(Step.DECISION);
        }
    }

    /** To where the next turn begins. */
    public static final class NextTurn extends SessionHandler {
        @Override
        protected void command(DebugSession session) {
            session.step(Step.TURN);
        }
    }

    /** To where a turn last began. */
    public static final class PreviousTurn extends SessionHandler {
        @Override
        protected void command(DebugSession session) {
            session.stepBack(Step.TURN);
        }
    }
}
