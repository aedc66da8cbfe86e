package org.sandtable.debug.machine;

import java.util.List;
import java.util.Optional;
import org.sandtable.compiler.ir.Position;
import org.sandtable.debug.history.Span;
import org.sandtable.debug.session.DebugSession;

/**
 * Where the cycles of a stretch of play went.
 *
 * @param entries the dearest first, by their own cycles
 */
public record Profile(Span span, double secondsPerCycle, List<Entry> entries) {
    /**
     * One function, with whatever was inlined into it.
     *
     * @param self the cycles of its own instructions
     * @param total those, and the cycles of all that it called
     * @param calls not counting one that was under way at the start
     */
    public record Entry(String function, Optional<Position> position, long self, long total, long calls) {}

    /** Counts every instruction in a replay. Call on the session's thread, while it is suspended. */
    public static Profile of(DebugSession session, Span span) {
        var profiler = new Profiler(session.build(), session.computer());
        session.observe(span, profiler::reach);
        return profiler.finish(span);
    }

    public long cycles() {
        return span.end().cycles() - span.start().cycles();
    }

    public double seconds(long cycles) {
        return cycles * secondsPerCycle;
    }
}
