package org.sandtable.debug.session;

import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.sandtable.debug.code.Spot;
import org.sandtable.debug.history.Moment;

/**
 * Finds the last point before now at which a lookout would stop. It replays the stretch from the last checkpoint, and
 * then the one before that, until one of them holds such a point.
 */
final class Backwards implements Goal {
    /** Frames by which stretches overlap, since a change to a variable shows only at the statement after it. */
    private static final int OVERLAP = 30;

    private record Find(Moment moment, Cause cause) {}

    private final Tracer tracer;
    private final Supplier<Lookout> lookouts;
    private final Moment origin;
    private Moment searched;
    private Optional<Find> latest = Optional.empty();
    private Optional<Seek> arrival = Optional.empty();

    /** @param lookouts gives a fresh one for each stretch */
    Backwards(Tracer tracer, Supplier<Lookout> lookouts) {
        this.tracer = tracer;
        this.lookouts = lookouts;
        origin = tracer.now();
        searched = origin;
    }

    @Override
    public Optional<Cause> advance() {
        if (arrival.isPresent()) {
            return arrival.get().advance();
        }
        Optional<Moment> checkpoint = tracer.history.checkpointBefore(searched);
        if (latest.isEmpty() && checkpoint.isPresent() && tracer.start().isBefore(searched)) {
            search(checkpoint.get());
        } else {
            Find find = latest.orElse(new Find(tracer.start(), Cause.Plain.START_OF_HISTORY));
            arrival = Optional.of(new Seek(tracer, find.moment(), find.cause()));
        }
        return Optional.empty();
    }

    private void search(Moment checkpoint) {
        Moment end = Collections.min(List.of(origin, new Moment(searched.frame() + OVERLAP, 0, 0)));
        tracer.restore(checkpoint);
        Lookout wanted = lookouts.get();
        Lookout finish = Lookout.from(end, Cause.Plain.ARRIVED);
        var noting = new Lookout() {
            @Override
            public void addAddresses(long frame, BitSet addresses) {
                wanted.addAddresses(frame, addresses);
                finish.addAddresses(frame, addresses);
            }

            @Override
            public Optional<Cause> check(Moment moment, Optional<Spot> spot) {
                Optional<Cause> cause = wanted.check(moment, spot);
                if (cause.isPresent() && moment.isBefore(origin) && !moment.isBefore(tracer.start())) {
                    latest = Optional.of(new Find(moment, cause.get()));
                }
                return finish.check(moment, spot);
            }
        };
        tracer.runUntil(noting);
        searched = checkpoint;
    }

    @Override
    public boolean hurries() {
        return true;
    }
}
