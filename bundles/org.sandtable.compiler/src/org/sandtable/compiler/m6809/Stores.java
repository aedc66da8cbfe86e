package org.sandtable.compiler.m6809;

import static org.sandtable.compiler.m6809.Register.A;
import static org.sandtable.compiler.m6809.Register.B;
import static org.sandtable.compiler.m6809.Register.D;
import static org.sandtable.compiler.m6809.Register.X;

import java.util.List;
import java.util.Optional;
import org.sandtable.compiler.assembly.Term;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Const;
import org.sandtable.compiler.ir.Expr.Load;
import org.sandtable.compiler.ir.Width;

/** Writes to memory: single values, copies and clears. */
final class Stores {
    /** Up to this size, a copy or a clear is shorter in line than as a call. */
    private static final int IN_LINE = 4;

    private final Emitter out;
    private final Trees trees;
    private final Addressing addressing;

    Stores(Emitter out, Trees trees) {
        this.out = out;
        this.trees = trees;
        addressing = trees.addressing();
    }

    /** Stores where the operand says, which must not depend on A, B or X. Gives the register that has the value. */
    Register store(Width width, Operand target, Expr value, boolean pointer) {
        Register source = sourceOf(width, value);
        if (source == D && pointer && !trees.holds(D, value)) {
            source = X;
        }
        trees.load(source, value);
        out.add(Operation.ST, source, target);
        return source;
    }

    void store(Width width, Expr address, Expr value) {
        Sum place = Sum.of(address);
        Register source = addressing
                .ready(place)
                .map(target -> store(width, target, value, false))
                .orElseGet(() -> storeThroughX(width, place, value));
        if (out.contents().forgetPlace(width, address) && !IndexRegisters.HOMES.contains(source)) {
            out.contents().remember(source, new Load(width, address));
        }
    }

    private Register sourceOf(Width width, Expr value) {
        return width == Width.BYTE
                ? trees.accumulatorFor(value)
                : trees.indexHolding(value).orElse(D);
    }

    private Register storeThroughX(Width width, Sum place, Expr value) {
        Register accumulator = Register.accumulator(width);
        Optional<Register> home = trees.homeOf(value).filter(register -> width == Width.WORD);
        Trees.Effort effort = trees.effort(value, width);
        Step store;
        if (home.isPresent()) {
            store = new Step(Operation.ST, home.get(), addressing.fleeting(place));
        } else if (!addressing.needsAccumulator(place)
                || effort == Trees.Effort.IN_ACCUMULATOR && width == Width.BYTE) {
            store = valueFirst(accumulator, place, value);
        } else if (effort == Trees.Effort.READY && width == Width.BYTE && place.indexBound() <= Byte.MAX_VALUE) {
            Operand target = addressing.fleeting(place);
            out.keeping(target.reads(), () -> trees.load(A, value));
            store = new Step(Operation.ST, A, target);
        } else if (!trees.needsX(value) || value.contains(node -> isNear(node, place))) {
            Operand target = addressing.lasting(place);
            out.keeping(List.of(X), () -> trees.load(accumulator, value));
            store = new Step(Operation.ST, accumulator, target);
        } else {
            store = valueFirst(accumulator, place, value);
        }
        out.add(store);
        return store.register();
    }

    private Step valueFirst(Register accumulator, Sum place, Expr value) {
        trees.load(accumulator, value);
        if (accumulator == B && addressing.needsAccumulator(place) && addressing.isReachedByA(place)) {
            return new Step(Operation.ST, B, addressing.byA(place));
        }
        return out.storeOf(accumulator, () -> addressing.lasting(place));
    }

    private static boolean isNear(Expr node, Sum place) {
        return node instanceof Load load && Sum.of(load.address()).isNear(place);
    }

    void copy(Expr to, Expr from, int size) {
        boolean oneNeedsX = addressing.ready(Sum.of(to)).isPresent()
                || addressing.ready(Sum.of(from)).isPresent();
        if (size <= 2 || size <= IN_LINE && oneNeedsX && isFixed(to) && isFixed(from)) {
            inWords(
                    to,
                    size,
                    (width, offset) -> new Load(width, Sum.of(from).plus(offset).tree()));
        } else {
            store(Width.WORD, Operand.absolute(new Term.Symbol(Helper.COUNT)), new Const(size), false);
            trees.call(Helper.COPY, to, from);
        }
    }

    void clear(Expr to, int size) {
        if (size <= 2 || size <= IN_LINE && isFixed(to)) {
            inWords(to, size, (width, offset) -> new Const(0));
        } else {
            trees.call(Helper.CLEAR, to, new Const(size));
        }
    }

    private interface Part {
        Expr at(Width width, int offset);
    }

    private void inWords(Expr to, int size, Part part) {
        for (int offset = 0; offset < size; offset += 2) {
            Width width = offset + 1 == size ? Width.BYTE : Width.WORD;
            store(width, Sum.of(to).plus(offset).tree(), part.at(width, offset));
        }
    }

    /** Whether the address cannot change while the parts are written. */
    private static boolean isFixed(Expr address) {
        return !address.contains(Load.class::isInstance);
    }
}
