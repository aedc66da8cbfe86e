package org.sandtable.debug.session;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.sandtable.debug.history.Moment;

/** Goes to a moment of the history, past any breakpoint. */
final class Seek implements Goal {
    /** Frames. A step back seldom leads further than this. */
    private static final int BOOKMARK_LEAD = 10;

    private final Tracer tracer;
    private final Moment target;
    private final Lookout arrival;

    Seek(Tracer tracer, Moment wanted, Cause cause) {
        this.tracer = tracer;
        Moment known = Collections.min(List.of(wanted, tracer.history.end()));
        target = Collections.max(List.of(known, tracer.start(), Moment.POWER_ON.justAfter()));
        arrival = Lookout.from(target, cause);
        tracer.history
                .checkpointBefore(target)
                .filter(checkpoint ->
                        !tracer.now().isBefore(target) || tracer.now().isBefore(checkpoint))
                .ifPresent(tracer::restore);
    }

    @Override
    public Optional<Cause> advance() {
        if (tracer.now().isBetweenFrames() && tracer.now().frame() == target.frame() - BOOKMARK_LEAD) {
            tracer.history.bookmark(tracer.now());
        }
        return tracer.run(arrival);
    }

    @Override
    public boolean hurries() {
        return true;
    }
}
