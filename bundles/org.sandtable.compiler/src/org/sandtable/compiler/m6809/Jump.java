package org.sandtable.compiler.m6809;

import static org.sandtable.compiler.m6809.Register.CC;
import static org.sandtable.compiler.m6809.Register.NONE;

import java.util.Set;
import org.sandtable.compiler.assembly.Place;
import org.sandtable.compiler.assembly.Term;

/** A branch. It is short if its target is near, unless the source asked for the long form. */
record Jump(Condition condition, Term target, boolean alwaysLong) implements Action {
    private static final int SHORT = 2;

    Jump(Condition condition, String label) {
        this(condition, new Term.Symbol(label), false);
    }

    /** In generated code, the target is always a label. */
    String label() {
        return ((Term.Symbol) target).name();
    }

    boolean isShort(Place place) {
        int distance = (short) (place.value(target) - place.address() - SHORT);
        return !alwaysLong && place.leastSize() <= SHORT && distance == (byte) distance;
    }

    @Override
    public byte[] encode(Place place) {
        int distance = place.fitted(target, 2) - place.address();
        if (isShort(place)) {
            return Action.bytes(SHORT, condition.shortOpcode() << 8 | distance - SHORT & 0xFF);
        }
        int size = condition.longOpcode() > 0xFF ? 4 : 3;
        return Action.bytes(size, condition.longOpcode() << 16 | distance - size & 0xFFFF);
    }

    @Override
    public Set<Register> reads() {
        return Register.parts(condition == Condition.BRA ? NONE : CC);
    }

    @Override
    public Set<Register> writes() {
        return Register.parts();
    }

    @Override
    public String toString() {
        return "%-5s %s".formatted((alwaysLong ? "L" : "") + condition, target);
    }
}
