package org.sandtable.compiler.m6809;

import static org.sandtable.compiler.m6809.Register.CC;
import static org.sandtable.compiler.m6809.Register.D;
import static org.sandtable.compiler.m6809.Register.NONE;
import static org.sandtable.compiler.m6809.Register.X;

import java.util.Set;
import org.sandtable.compiler.assembly.Place;

/** A call from generated code: BSR if the callee is near, and otherwise JSR, which is a cycle quicker than LBSR. */
record Call(Linkage callee) implements Action {
    @Override
    public byte[] encode(Place place) {
        var near = new Jump(Condition.BSR, callee.name());
        return near.isShort(place)
                ? near.encode(place)
                : new Step(Operation.JSR, NONE, new Operand.Absolute(near.target(), Operand.Size.WORD)).encode(place);
    }

    @Override
    public Set<Register> reads() {
        return Register.parts(callee.passedIn().values().toArray(Register[]::new));
    }

    @Override
    public Set<Register> writes() {
        Set<Register> writes = Register.parts(D, X, CC);
        writes.addAll(callee.clobbered());
        return writes;
    }

    @Override
    public boolean tests(Register register) {
        return register == callee.tested();
    }

    @Override
    public String toString() {
        return "JSR   " + callee.name();
    }
}
