package org.sandtable.debug.session;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.sandtable.debug.code.Spot;
import org.sandtable.debug.history.Moment;
import org.sandtable.debug.values.ExpressionException;
import org.sandtable.debug.values.Variable;
import org.sandtable.orders.types.Primitive;
import org.sandtable.orders.typing.Types;

/** Looks out for a line breakpoint. */
final class LineTrap implements Lookout {
    private final Tracer tracer;
    private final Breakpoint.Line breakpoint;
    private final BooleanSupplier isDue;
    private final List<Spot> spots;

    /** @param isDue asked at each hit whose condition holds */
    LineTrap(Tracer tracer, Breakpoint.Line breakpoint, BooleanSupplier isDue) {
        this.tracer = tracer;
        this.breakpoint = breakpoint;
        this.isDue = isDue;
        spots = tracer.map.startsOf(breakpoint.file(), breakpoint.line());
    }

    @Override
    public void addAddresses(long frame, BitSet addresses) {
        spots.forEach(spot -> addresses.set(spot.address()));
    }

    @Override
    public Optional<Cause> check(Moment moment, Optional<Spot> spot) {
        try {
            return spot.isPresent() && spots.contains(spot.get()) && holds() && isDue.getAsBoolean()
                    ? Optional.of(new Cause.Hit(breakpoint))
                    : Optional.empty();
        } catch (ExpressionException e) {
            return Optional.of(new Cause.BadBreakpoint(breakpoint, e.getMessage()));
        }
    }

    private boolean holds() throws ExpressionException {
        if (breakpoint.condition().isBlank()) {
            return true;
        }
        Variable result = tracer.liveFrames().get(0).evaluate(breakpoint.condition());
        if (result.type().resolved() != Primitive.BOOL) {
            throw new ExpressionException("A condition is true or false, but this is " + Types.describe(result.type()));
        }
        return !result.value().isBlank();
    }
}
