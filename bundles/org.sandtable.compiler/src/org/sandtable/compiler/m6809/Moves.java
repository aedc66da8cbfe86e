package org.sandtable.compiler.m6809;

import static org.sandtable.compiler.m6809.Register.A;
import static org.sandtable.compiler.m6809.Register.B;
import static org.sandtable.compiler.m6809.Register.D;
import static org.sandtable.compiler.m6809.Register.U;
import static org.sandtable.compiler.m6809.Register.X;
import static org.sandtable.compiler.m6809.Register.Y;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Width;

/** Loads several registers for a call, in an order in which few of them have to be saved meanwhile. */
final class Moves {
    /** Those that take work come first, and of them the ones whose work takes the others' registers. */
    private static final List<Register> WORKED_OUT = List.of(U, Y, X, A, B, D);

    /** U and Y come last, as the other values may read them. */
    private static final List<Register> FETCHED = List.of(X, A, B, D, U, Y);

    private record Move(Register to, Expr value) {}

    private final Emitter out;
    private final Trees trees;
    private final List<Move> moves = new ArrayList<>();

    Moves(Emitter out, Trees trees) {
        this.out = out;
        this.trees = trees;
    }

    Moves add(Register to, Expr value) {
        if (!trees.homeOf(value).equals(Optional.of(to))) {
            moves.add(new Move(to, value));
        }
        return this;
    }

    void emit() {
        moves.sort(Comparator.comparingInt(this::turn));
        List<Move> delayed = moves.stream().filter(this::spoilsLaterMove).toList();
        delayed.forEach(move -> trees.push(Width.WORD, move.value));
        var loaded = new ArrayList<Register>();
        for (Move move : moves) {
            if (!delayed.contains(move)) {
                out.keeping(loaded, () -> trees.load(move.to, move.value));
                loaded.add(move.to);
            }
        }
        for (int i = delayed.size() - 1; i >= 0; i--) {
            out.add(Step.pull(Register.parts(delayed.get(i).to)));
        }
    }

    private int turn(Move move) {
        boolean fetched = trees.ready(move.value, move.to.width()).isPresent()
                || move.to.isIndex() && !trees.addressing().needsAccumulator(Sum.of(move.value)) && !needsX(move);
        return fetched ? WORKED_OUT.size() + FETCHED.indexOf(move.to) : WORKED_OUT.indexOf(move.to);
    }

    private boolean needsX(Move move) {
        return move.to != X && trees.addressing().ready(Sum.of(move.value)).isEmpty();
    }

    private boolean spoilsLaterMove(Move move) {
        return moves.subList(moves.indexOf(move) + 1, moves.size()).stream()
                .anyMatch(
                        later -> later.value.contains(node -> trees.homeOf(node).equals(Optional.of(move.to))));
    }
}
