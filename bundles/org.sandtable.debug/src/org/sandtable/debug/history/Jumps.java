package org.sandtable.debug.history;

import java.util.Optional;
import java.util.function.Consumer;

/** Lets a session make one jump at a time. Of those asked for meanwhile, only the last is made. For one thread. */
public final class Jumps {
    private final Consumer<Moment> jump;
    private Optional<Moment> underWay = Optional.empty();
    private Optional<Moment> next = Optional.empty();

    public Jumps(Consumer<Moment> jump) {
        this.jump = jump;
    }

    public void to(Moment moment) {
        if (underWay.isEmpty()) {
            underWay = Optional.of(moment);
            jump.accept(moment);
        } else {
            next = Optional.of(moment).filter(wanted -> !underWay.get().equals(wanted));
        }
    }

    /** Call whenever the session is seen to be on no jump. */
    public void arrived() {
        Optional<Moment> waiting = next;
        underWay = Optional.empty();
        next = Optional.empty();
        waiting.ifPresent(this::to);
    }

    /** Where the session will be once it has caught up; empty if it has. */
    public Optional<Moment> destination() {
        return next.or(() -> underWay);
    }
}
