package org.sandtable.compiler.m6809;

import static org.sandtable.compiler.m6809.Register.A;
import static org.sandtable.compiler.m6809.Register.B;
import static org.sandtable.compiler.m6809.Register.D;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Const;
import org.sandtable.compiler.ir.Expr.Load;
import org.sandtable.compiler.ir.Expr.Read;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Width;

/** What the registers are known to hold. A register of one byte holds the low byte of its tree. */
final class Contents {
    private record Fact(Register register, Expr value) {}

    private final List<Fact> facts = new ArrayList<>();

    Contents copy() {
        var copy = new Contents();
        copy.facts.addAll(facts);
        return copy;
    }

    /** Keeps what is true on the other path too, and tells whether anything was lost. */
    boolean meet(Contents other) {
        return facts.retainAll(other.facts);
    }

    boolean holds(Register register, Expr value) {
        return facts.contains(new Fact(register, cut(register, value)));
    }

    List<Expr> of(Register register) {
        return facts.stream()
                .filter(fact -> fact.register == register)
                .map(Fact::value)
                .toList();
    }

    void remember(Register register, Expr value) {
        if (!holds(register, value)) {
            facts.add(new Fact(register, cut(register, value)));
        }
        if (register == D) {
            remember(B, value);
            if (value.max() <= 0xFF) {
                remember(A, new Const(0));
            }
        }
    }

    void forgetRegisters(Set<Register> parts) {
        facts.removeIf(fact -> fact.register.overlaps(parts));
    }

    void forgetLocal(Local local) {
        facts.removeIf(fact -> fact.value.reads(local));
    }

    /** Forgets whatever a store may change, and tells whether its address still means the same place. */
    boolean forgetPlace(Width width, Expr address) {
        Sum written = Sum.of(address);
        Predicate<Expr> changed =
                node -> node instanceof Load load && Sum.of(load.address()).mayOverlap(load.width(), written, width);
        facts.removeIf(fact -> fact.value.contains(changed));
        return !address.contains(changed);
    }

    /** Forgets whatever a debugger may change while it has stopped the program. */
    void forgetVariables() {
        facts.removeIf(fact -> fact.value.contains(node -> node instanceof Load
                || node instanceof Read read && read.local().pinned()));
    }

    private static Expr cut(Register register, Expr value) {
        return value instanceof Const constant
                ? new Const(constant.value() & register.width().mask())
                : value;
    }
}
