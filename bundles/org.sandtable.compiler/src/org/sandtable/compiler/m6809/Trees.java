package org.sandtable.compiler.m6809;

import static org.sandtable.compiler.m6809.Register.A;
import static org.sandtable.compiler.m6809.Register.B;
import static org.sandtable.compiler.m6809.Register.D;
import static org.sandtable.compiler.m6809.Register.X;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Address;
import org.sandtable.compiler.ir.Expr.Binary;
import org.sandtable.compiler.ir.Expr.Const;
import org.sandtable.compiler.ir.Expr.Load;
import org.sandtable.compiler.ir.Expr.Read;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Width;

/**
 * Brings the values of trees into registers. It knows the leaves, and the orders in which operands can be worked out;
 * {@link ByteArithmetic}, {@link WordArithmetic} and {@link Addressing} know the rest. Any of them may use A, B and X.
 */
final class Trees {
    /** How hard a tree is to use as the operand of an instruction. */
    enum Effort {
        READY,
        NEEDS_ADDRESS,
        /** A byte in memory, where a word is wanted. */
        NARROW,
        IN_ACCUMULATOR,
        NEEDS_WORK
    }

    private final Emitter out;
    private final String function;
    private final Map<Local, Register> homes;
    private final Addressing addressing;
    private final ByteArithmetic bytes;
    private final WordArithmetic words;

    Trees(Emitter out, String function, Map<Local, Register> homes) {
        this.out = out;
        this.function = function;
        this.homes = homes;
        addressing = new Addressing(out, this);
        bytes = new ByteArithmetic(out, this);
        words = new WordArithmetic(out, this);
    }

    static boolean isByte(Expr tree) {
        return tree.max() <= 0xFF;
    }

    Addressing addressing() {
        return addressing;
    }

    boolean holds(Register register, Expr tree) {
        return out.contents().holds(register, tree) || tree instanceof Read read && homes.get(read.local()) == register;
    }

    /** B, unless the low byte is in A alone. */
    Register accumulatorFor(Expr tree) {
        return holds(A, tree) && !holds(B, tree) ? A : B;
    }

    /** The index register that has this value now, if any does. */
    Optional<Register> indexHolding(Expr tree) {
        return homeOf(tree).or(() -> Optional.of(X).filter(index -> holds(index, tree)));
    }

    Optional<Register> homeOf(Expr tree) {
        return tree instanceof Read read ? Optional.ofNullable(homes.get(read.local())) : Optional.empty();
    }

    Operand.Cell cell(Local local) {
        return new Operand.Cell(function, local);
    }

    /** The tree, or its low byte, as an operand that takes no code and that no other tree's code disturbs. */
    Optional<Operand> ready(Expr tree, Width width) {
        if (tree instanceof Const constant) {
            return Optional.of(Operand.immediate(width == Width.BYTE ? constant.value() & 0xFF : constant.signed()));
        }
        if (tree instanceof Address && width == Width.WORD) {
            return Optional.of(new Operand.Immediate(Sum.of(tree).fixed()));
        }
        if (tree instanceof Read read && !homes.containsKey(read.local())) {
            int skipped = read.local().width().size() - width.size();
            return skipped < 0 ? Optional.empty() : Optional.of(new Operand.Cell(function, read.local(), skipped));
        }
        return place(tree, width).flatMap(addressing::ready);
    }

    /** Where the tree's value, or its low byte, lies in memory, if it is a load that is wide enough. */
    static Optional<Sum> place(Expr tree, Width width) {
        return tree instanceof Load load && load.width().size() >= width.size()
                ? Optional.of(Sum.of(load.address()).plus(load.width().size() - width.size()))
                : Optional.empty();
    }

    Effort effort(Expr tree, Width width) {
        if (!(tree instanceof Const) && holds(Register.accumulator(width), tree)) {
            return Effort.IN_ACCUMULATOR;
        }
        if (ready(tree, width).isPresent()) {
            return Effort.READY;
        }
        if (place(tree, width).isPresent()) {
            return Effort.NEEDS_ADDRESS;
        }
        return tree instanceof Binary || !isByte(tree) ? Effort.NEEDS_WORK : Effort.NARROW;
    }

    /** Whether the two should change places, the right one being the better to have in the accumulator. */
    boolean prefersSwapped(Expr left, Expr right, Width width) {
        return effort(right, width).compareTo(effort(left, width)) > 0;
    }

    /** A guess at whether working out the tree takes X. */
    boolean needsX(Expr tree) {
        return tree.contains(node -> node instanceof Load load
                && addressing.ready(Sum.of(load.address())).isEmpty());
    }

    /** A register of one byte gets the tree's low byte. U and Y are written only by the last instruction. */
    void load(Register register, Expr tree) {
        if (holds(register, tree)) {
            return;
        }
        switch (register) {
            case A -> loadA(tree);
            case B -> loadB(tree);
            case D -> loadD(tree);
            default -> loadIndex(register, tree);
        }
        if (!IndexRegisters.HOMES.contains(register)) {
            out.contents().remember(register, tree);
        }
    }

    /** Loads the left tree into a register other than X, and gives the right one as an operand to use once. */
    Operand operands(Register register, Expr left, Width width, Expr right) {
        Optional<Operand> ready = ready(right, width);
        if (ready.isPresent()) {
            load(register, left);
            return ready.get();
        }
        Optional<Sum> place = place(right, width);
        if (place.isPresent() && !addressing.needsAccumulator(place.get())) {
            load(register, left);
            return out.keeping(register, () -> addressing.lasting(place.get()));
        }
        if (register == B && place.filter(addressing::isReachedByA).isPresent()) {
            load(B, left);
            return addressing.byA(place.get());
        }
        if (place.isPresent() && !needsX(left)) {
            Operand operand = addressing.lasting(place.get());
            out.keeping(List.of(X), () -> load(register, left));
            return operand;
        }
        push(width, right);
        load(register, left);
        return Operand.popped(width);
    }

    void push(Width width, Expr tree) {
        Register register = width == Width.BYTE ? B : indexHolding(tree).orElse(D);
        load(register, tree);
        out.add(Step.push(Register.parts(register)));
    }

    void call(Helper helper, Expr first, Expr second) {
        new Moves(out, this)
                .add(helper.inputs.get(0), first)
                .add(helper.inputs.get(1), second)
                .emit();
        out.add(new Call(helper.linkage()));
    }

    private void loadA(Expr tree) {
        boolean byItself = ready(tree, Width.BYTE).isPresent()
                || place(tree, Width.BYTE)
                        .filter(place -> !addressing.needsAccumulator(place))
                        .isPresent();
        if (byItself && (tree instanceof Const || !holds(B, tree))) {
            fetch(A, tree);
        } else {
            load(B, tree);
            out.add(Step.transfer(B, A));
        }
    }

    private void loadB(Expr tree) {
        if (holds(A, tree) && !(tree instanceof Const)) {
            out.add(Step.transfer(A, B));
        } else if (tree instanceof Binary binary) {
            if (!bytes.tryInB(binary)) {
                words.intoD(binary);
            }
        } else if (!fetch(B, tree)) {
            load(D, tree);
        }
    }

    private void loadD(Expr tree) {
        boolean halves = tree instanceof Const constant
                ? constant.value() == 0 || isByte(tree) && (holds(A, new Const(0)) || holds(B, tree))
                : isByte(tree);
        Optional<Register> index = indexHolding(tree);
        if (halves) {
            load(B, tree);
            load(A, new Const(0));
        } else if (index.isPresent()) {
            out.add(Step.transfer(index.get(), D));
        } else if (!fetch(D, tree)) {
            words.intoD((Binary) tree);
        }
    }

    private void loadIndex(Register register, Expr tree) {
        Optional<Register> index = indexHolding(tree);
        if (index.isPresent()) {
            out.add(Operation.LEA, register, Operand.indexed(index.get(), 0));
        } else if (holds(D, tree) && !(tree instanceof Const)) {
            out.add(Step.transfer(D, register));
        } else if (addressing.suits(tree)) {
            Operand operand = addressing.effective(Sum.of(tree));
            if (!operand.equals(Operand.indexed(register, 0))) {
                out.add(Operation.LEA, register, operand);
            }
        } else if (!fetch(register, tree)) {
            load(D, tree);
            out.add(Step.transfer(D, register));
        }
    }

    /** Loads a constant, or something from memory, if the tree is that. */
    private boolean fetch(Register register, Expr tree) {
        Width width = register.width();
        Optional<Operand> operand =
                ready(tree, width).or(() -> place(tree, width).map(addressing::fleeting));
        if (width == Width.BYTE && operand.equals(Optional.of(Operand.immediate(0)))) {
            out.add(Operation.CLR, register);
        } else {
            operand.ifPresent(source -> out.add(Operation.LD, register, source));
        }
        return operand.isPresent();
    }
}
