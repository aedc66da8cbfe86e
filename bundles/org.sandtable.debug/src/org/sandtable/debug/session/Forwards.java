package org.sandtable.debug.session;

import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Plays on until a target is reached, a breakpoint is hit or the program faults. */
final class Forwards implements Goal {
    private final Tracer tracer;
    private final Lookout target;
    private final Faults faults;
    private final BooleanSupplier hurry;
    private Lookout traps;

    Forwards(Tracer tracer, Lookout target, Lookout traps, BooleanSupplier hurry) {
        this.tracer = tracer;
        this.target = target;
        this.traps = traps;
        this.hurry = hurry;
        faults = new Faults(tracer);
    }

    void setTraps(Lookout changed) {
        traps = changed;
    }

    @Override
    public Optional<Cause> advance() {
        faults.sample();
        return tracer.run(Lookout.anyOf(faults, traps, target));
    }

    @Override
    public boolean hurries() {
        return hurry.getAsBoolean() || faults.suspectsLoop();
    }
}
