package org.sandtable.compiler.m6809;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sandtable.compiler.assembly.Term;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Address;
import org.sandtable.compiler.ir.Expr.Binary;
import org.sandtable.compiler.ir.Expr.Const;
import org.sandtable.compiler.ir.Global;
import org.sandtable.compiler.ir.Op;
import org.sandtable.compiler.ir.Width;

/** An address taken apart: what must be worked out, a global if there is one, and a constant. */
record Sum(List<Expr> terms, Optional<Global> global, int offset) {
    static Sum of(Expr tree) {
        return new Sum(List.of(), Optional.empty(), 0).plus(tree);
    }

    /** The sum of one or more trees. */
    static Expr total(List<Expr> terms) {
        return terms.stream()
                .reduce((left, right) -> new Binary(Op.ADD, left, right))
                .orElseThrow();
    }

    Sum plus(int more) {
        return new Sum(terms, global, (short) (offset + more));
    }

    private Sum plus(Expr tree) {
        if (tree instanceof Const constant) {
            return plus(constant.signed());
        }
        if (tree instanceof Address address && global.isEmpty()) {
            return new Sum(terms, Optional.of(address.global()), offset).plus(address.offset());
        }
        if (tree instanceof Binary binary && binary.op() == Op.ADD) {
            return plus(binary.left()).plus(binary.right());
        }
        return new Sum(Stream.concat(terms.stream(), Stream.of(tree)).toList(), global, offset);
    }

    /** The part that the linker can work out. */
    Term fixed() {
        return global.<Term>map(base -> new Term.Symbol(base.name(), offset)).orElse(new Term.Literal(offset));
    }

    Expr fixedTree() {
        return global.<Expr>map(base -> new Address(base, offset)).orElse(new Const(offset));
    }

    Expr tree() {
        return terms.isEmpty() ? fixedTree() : new Binary(Op.ADD, total(terms), fixedTree());
    }

    /** Whether the two differ by a constant. */
    boolean isNear(Sum other) {
        return global.equals(other.global) && terms.equals(other.terms);
    }

    /** A bound on the terms' total, given that the address lies inside its global. */
    int indexBound() {
        int max = total(terms).max();
        boolean positive = max <= Short.MAX_VALUE || offset <= 0;
        return global.filter(base -> positive)
                .map(base -> Math.min(max, base.type().size() - 1 - offset))
                .orElse(max);
    }

    /** Whether writing the other place can change this one. */
    boolean mayOverlap(Width width, Sum written, Width writtenWidth) {
        if (isNear(written)) {
            return offset < written.offset + writtenWidth.size() && written.offset < offset + width.size();
        }
        return global.isEmpty() || written.global.isEmpty() || global.equals(written.global);
    }
}
