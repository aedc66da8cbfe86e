package org.sandtable.compiler.m6809;

import static org.sandtable.compiler.m6809.Register.A;
import static org.sandtable.compiler.m6809.Register.B;
import static org.sandtable.compiler.m6809.Register.D;
import static org.sandtable.compiler.m6809.Register.NONE;
import static org.sandtable.compiler.m6809.Register.X;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Binary;
import org.sandtable.compiler.ir.Expr.Const;
import org.sandtable.compiler.ir.Op;
import org.sandtable.compiler.ir.Width;

/** Turns addresses into operands. It leaves an element's address in X, where its other fields can find it. */
final class Addressing {
    private final Emitter out;
    private final Trees trees;

    Addressing(Emitter out, Trees trees) {
        this.out = out;
        this.trees = trees;
    }

    /** The operand, if it takes no code and does not depend on X. */
    Optional<Operand> ready(Sum address) {
        List<Expr> terms = address.terms();
        if (terms.isEmpty()) {
            return Optional.of(Operand.absolute(address.fixed()));
        }
        return trees.homeOf(terms.get(0)).filter(home -> terms.size() == 1).map(home -> from(home, address));
    }

    /** An operand for a place in memory that stays right while A and B change. */
    Operand lasting(Sum address) {
        return operand(address, true, false);
    }

    /** An operand for a place in memory that may depend on B or D. */
    Operand fleeting(Sum address) {
        return operand(address, true, true);
    }

    /** Whether the place is in a small table, at an index that can go straight into A. */
    boolean isReachedByA(Sum address) {
        return address.global().isPresent()
                && address.terms().size() == 1
                && address.indexBound() <= Byte.MAX_VALUE
                && trees.ready(address.terms().get(0), Width.BYTE).isPresent();
    }

    /** An operand for such a place, which leaves B alone. */
    Operand byA(Sum address) {
        trees.load(A, address.terms().get(0));
        trees.load(X, address.fixedTree());
        return new Operand.Accumulated(X, A);
    }

    /** An operand for LEA, of a tree that {@link #suits}. Nothing is read there, so it may lie anywhere. */
    Operand effective(Sum address) {
        return operand(address, false, true);
    }

    /** Whether the tree is a sum that LEA or ABX can work out. */
    boolean suits(Expr tree) {
        Sum sum = Sum.of(tree);
        return tree instanceof Binary binary
                && binary.op() == Op.ADD
                && (sum.global().isPresent()
                        ? !sum.terms().isEmpty()
                        : pointerIn(sum).isPresent());
    }

    /** A guess at whether reaching the place takes B or D. */
    boolean needsAccumulator(Sum address) {
        if (ready(address).isPresent() || inX(address).isPresent()) {
            return false;
        }
        Expr term = address.terms().get(0);
        return address.terms().size() > 1
                || trees.ready(term, Width.WORD).isEmpty()
                        && Trees.place(term, Width.WORD)
                                .map(this::needsAccumulator)
                                .orElse(true);
    }

    private Operand operand(Sum address, boolean accessed, boolean fleeting) {
        Optional<Operand> free = ready(address).or(() -> inX(address));
        if (free.isPresent()) {
            return free.get();
        }
        Expr total = Sum.total(address.terms());
        if (address.global().isPresent()) {
            int bound = accessed ? address.indexBound() : total.max();
            if (bound <= 0xFF || needsAccumulator(address)) {
                return indexed(address, address.fixedTree(), total, bound, fleeting && !(accessed && isRecord(total)));
            }
        }
        Optional<Expr> pointer = pointerIn(address);
        if (pointer.isEmpty() || address.terms().size() == 1) {
            trees.load(X, total);
            return from(X, address);
        }
        var others = new ArrayList<>(address.terms());
        others.remove(pointer.get());
        Expr index = Sum.total(others);
        Sum unshifted = address.plus(-address.offset());
        // Adding to U or Y by way of X takes longer than widening a byte.
        boolean widened = !accessed && trees.homeOf(pointer.get()).isPresent() && index.max() > Byte.MAX_VALUE;
        int bound = widened ? Width.WORD.mask() : index.max();
        Operand operand = indexed(unshifted, pointer.get(), index, bound, fleeting && address.offset() == 0);
        return operand instanceof Operand.Indexed ? from(X, address) : operand;
    }

    /** The address is the base plus an index that is at most the bound. */
    private Operand indexed(Sum address, Expr base, Expr index, int bound, boolean fleeting) {
        Optional<Expr> half = halved(index).filter(each -> bound > 0xFF && Trees.isByte(each));
        Register accumulator = bound <= 0xFF || half.isPresent() ? B : D;
        trees.load(accumulator, half.orElse(index));
        boolean asOffset = accumulator == D || bound <= Byte.MAX_VALUE;
        Register register = trees.homeOf(base).filter(home -> asOffset).orElse(X);
        out.keeping(List.of(accumulator), () -> trees.load(register, base));
        if (asOffset && fleeting) {
            return new Operand.Accumulated(register, accumulator);
        }
        if (register == X && accumulator == B) {
            out.repeat(half.isPresent() ? 2 : 1, Operation.ABX, NONE);
        } else {
            out.add(Operation.LEA, X, new Operand.Accumulated(register, accumulator));
        }
        out.contents().remember(X, address.tree());
        return Operand.indexed(X, 0);
    }

    private Optional<Operand> inX(Sum address) {
        for (Expr value : out.contents().of(X)) {
            Sum held = Sum.of(value);
            if (held.isNear(address)) {
                return Optional.of(Operand.indexed(X, address.offset() - held.offset()));
            }
            if (held.global().isEmpty() && held.terms().equals(address.terms())) {
                return Optional.of(from(X, address.plus(-held.offset())));
            }
        }
        return Optional.empty();
    }

    /** The term that is best taken as the base: a word that is in a register, or else in memory. */
    private Optional<Expr> pointerIn(Sum sum) {
        return sum.terms().stream()
                .filter(term -> !(term instanceof Binary) && !Trees.isByte(term))
                .min(Comparator.comparing(term -> trees.indexHolding(term).isEmpty()));
    }

    private static Operand from(Register base, Sum address) {
        return new Operand.Indexed(base, address.fixed(), Operand.Size.SHORTEST);
    }

    /** Whether the index seems to pick a record, whose other fields may be wanted next. */
    private static boolean isRecord(Expr index) {
        return index instanceof Binary binary
                && (binary.op() == Op.MULTIPLY || binary.op() == Op.SHIFT_LEFT)
                && halved(index).isEmpty();
    }

    private static Optional<Expr> halved(Expr index) {
        return index instanceof Binary binary
                        && (binary.op() == Op.SHIFT_LEFT && binary.right().equals(new Const(1))
                                || binary.op() == Op.MULTIPLY && binary.right().equals(new Const(2)))
                ? Optional.of(binary.left())
                : Optional.empty();
    }
}
