package org.sandtable.debug.session;

import java.util.List;
import java.util.Map;
import org.sandtable.compiler.run.Memory;
import org.sandtable.debug.game.GameView;
import org.sandtable.debug.history.Moment;
import org.sandtable.debug.history.Span;
import org.sandtable.debug.values.StackFrame;

/**
 * A session standing still. It never changes, and any thread can read it, even after the session has gone on.
 *
 * @param history the stretch that the session can go to
 * @param frames the innermost first; none while the disk's loader runs
 * @param memory all that the CPU sees
 * @param registers by their data-sheet names
 */
public record Suspension(
        Cause cause,
        Moment moment,
        Span history,
        List<StackFrame> frames,
        GameView game,
        Memory memory,
        Map<String, Integer> registers) {}
