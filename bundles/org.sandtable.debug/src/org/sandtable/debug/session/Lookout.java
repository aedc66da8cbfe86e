package org.sandtable.debug.session;

import java.util.BitSet;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.sandtable.compiler.run.Memory;
import org.sandtable.debug.code.Spot;
import org.sandtable.debug.history.Moment;

/** Looks for a reason to stop. */
interface Lookout {
    Lookout NONE = at(new BitSet(), (moment, spot) -> false, Cause.Plain.ARRIVED);

    /** Whether a point is the one looked for. It has no spot if no mark is there. */
    @FunctionalInterface
    interface Test {
        boolean holds(Moment moment, Optional<Spot> spot);
    }

    /** Adds where it must be asked in a frame. It is always asked at every mark but those of kind {@code LINE}. */
    void addAddresses(long frame, BitSet addresses);

    Optional<Cause> check(Moment moment, Optional<Spot> spot);

    static Lookout at(BitSet wanted, Test test, Cause cause) {
        return of((frame, addresses) -> addresses.or(wanted), test, cause);
    }

    /** Stops at the first instruction or mark that is not before a moment. */
    static Lookout from(Moment first, Cause cause) {
        return of(
                (frame, addresses) -> addresses.set(0, frame >= first.frame() ? Memory.SIZE : 0),
                (moment, spot) -> !moment.isBefore(first),
                cause);
    }

    private static Lookout of(BiConsumer<Long, BitSet> where, Test test, Cause cause) {
        return new Lookout() {
            @Override
            public void addAddresses(long frame, BitSet addresses) {
                where.accept(frame, addresses);
            }

            @Override
            public Optional<Cause> check(Moment moment, Optional<Spot> spot) {
                return test.holds(moment, spot) ? Optional.of(cause) : Optional.empty();
            }
        };
    }

    /** All are asked, as some keep count. The first that has a reason gives it. */
    static Lookout anyOf(Lookout... lookouts) {
        return new Lookout() {
            @Override
            public void addAddresses(long frame, BitSet addresses) {
                for (Lookout lookout : lookouts) {
                    lookout.addAddresses(frame, addresses);
                }
            }

            @Override
            public Optional<Cause> check(Moment moment, Optional<Spot> spot) {
                Optional<Cause> first = Optional.empty();
                for (Lookout lookout : lookouts) {
                    Optional<Cause> cause = lookout.check(moment, spot);
                    first = first.isPresent() ? first : cause;
                }
                return first;
            }
        };
    }
}
