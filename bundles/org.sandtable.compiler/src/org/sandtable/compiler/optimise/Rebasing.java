package org.sandtable.compiler.optimise;

import static org.sandtable.compiler.ir.Width.WORD;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Exit;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Binary;
import org.sandtable.compiler.ir.Expr.Const;
import org.sandtable.compiler.ir.Expr.Load;
import org.sandtable.compiler.ir.Expr.Read;
import org.sandtable.compiler.ir.Instruction;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Op;

/**
 * Puts pointers in place of some indexes, and guesses what that gains. Where an index is still wanted,
 * as by a mark, it is worked out from its pointer. The stride must reach every value that the indexes take.
 */
final class Rebasing {
    // Roughly in instructions.
    private static final int INDEXING = 1;
    private static final int SUBTRACTION = 2;
    private static final int SHIFT = 2;
    private static final int MULTIPLICATION = 3;
    private static final int DIVISION = 30;
    private static final int WIDENING = 1;

    private final Stride stride;
    private final int headroom;
    private final Map<Local, Local> pointers = new HashMap<>();
    private final Map<Expr, Expr> byProduct = new HashMap<>();
    private final Usage usage;
    private Block block;
    private int weight;
    private int gain;

    Rebasing(Set<Local> indexes, Stride stride, int headroom, Usage usage) {
        this.stride = stride;
        this.headroom = headroom;
        this.usage = usage;
        for (Local index : indexes) {
            var pointer = new Local(index.id(), index.name(), WORD, false);
            pointers.put(index, pointer);
            byProduct.put(stride.scaled(new Read(index)), new Read(pointer));
        }
    }

    /** The block with the pointers in it. */
    Block apply(Block original) {
        block = original;
        var instructions = new ArrayList<Instruction>();
        for (Instruction instruction : block.instructions()) {
            weight = instruction instanceof Mark ? 0 : usage.weight(block);
            instructions.add(convert(instruction));
        }
        weight = usage.weight(block);
        return new Block(block.label(), instructions, convert(block.exit()));
    }

    /** In all the blocks that it has been applied to. */
    int gain() {
        return gain;
    }

    /** The local that the value is, or is a step away from. */
    static Optional<Local> origin(Expr value) {
        Expr start =
                value instanceof Binary step && (step.op() == Op.ADD || step.op() == Op.SUBTRACT) ? step.left() : value;
        return start instanceof Read read ? Optional.of(read.local()) : Optional.empty();
    }

    private Instruction convert(Instruction instruction) {
        if (!(instruction instanceof Instruction.Assign assign) || !pointers.containsKey(assign.target())) {
            return instruction.withOperands(this::convert);
        }
        Expr value = assign.value();
        Local pointer = pointers.get(assign.target());
        Optional<Expr> from = origin(value).map(pointers::get).map(Read::new);
        gain -= assign.target().width() == WORD ? 0 : weight * WIDENING;
        if (from.isEmpty()) {
            gain -= value instanceof Const ? 0 : weight * (scaling(MULTIPLICATION) + based(INDEXING));
            return new Instruction.Assign(pointer, stride.pointer(convert(value)));
        }
        if (value instanceof Binary step) {
            gain -= step.right() instanceof Const ? 0 : weight * scaling(MULTIPLICATION);
            return new Instruction.Assign(
                    pointer, new Binary(step.op(), from.get(), stride.scaled(convert(step.right()))));
        }
        return new Instruction.Assign(pointer, from.get());
    }

    private Exit convert(Exit exit) {
        if (exit instanceof Exit.Branch branch && branch.left() instanceof Read) {
            Optional<Expr> left = comparable(branch.left());
            Optional<Expr> right = comparable(branch.right());
            if (left.isPresent() && right.isPresent()) {
                return new Exit.Branch(
                        branch.relation().unsigned(), left.get(), right.get(), branch.ifTrue(), branch.ifFalse());
            }
        }
        return exit.withOperands(this::convert);
    }

    private Optional<Expr> comparable(Expr tree) {
        if (tree instanceof Read read) {
            return Optional.ofNullable(pointers.get(read.local())).map(Read::new);
        }
        return tree instanceof Const limit && stride.reaches(limit.value(), headroom)
                ? Optional.of(stride.pointer(limit))
                : Optional.empty();
    }

    private Expr convert(Expr tree) {
        if (tree instanceof Binary sum
                && sum.op() == Op.ADD
                && sum.right() instanceof Expr.Address base
                && stride.array().equals(Optional.of(base.global()))
                && byProduct.containsKey(sum.left())) {
            gain += weight * (scaling(MULTIPLICATION) + INDEXING);
            return new Binary(Op.ADD, byProduct.get(sum.left()), new Const(base.offset()));
        }
        if (byProduct.containsKey(tree)) {
            gain += isHoistedFree(tree) ? 0 : weight * (scaling(MULTIPLICATION) - based(SUBTRACTION));
            return stride.offset(byProduct.get(tree));
        }
        if (tree instanceof Read read && pointers.containsKey(read.local())) {
            gain -= weight * (scaling(DIVISION) + based(SUBTRACTION));
            return stride.index(new Read(pointers.get(read.local())));
        }
        if (tree instanceof Binary binary) {
            return new Binary(binary.op(), convert(binary.left()), convert(binary.right()));
        }
        return tree instanceof Load load ? new Load(load.width(), convert(load.address())) : tree;
    }

    /** Whether {@link Hoist} will take the tree out of this loop, to where it is worked out anyway. */
    private boolean isHoistedFree(Expr tree) {
        return usage.innerLoopAround(block)
                .filter(loop -> loop.keeps(tree)
                        && loop.entrance().operands().anyMatch(operand -> operand.contains(tree::equals)))
                .isPresent();
    }

    /** What it costs to multiply or divide by an element's size. */
    private int scaling(int withoutShift) {
        return stride.size() == 1 ? 0 : Integer.bitCount(stride.size()) == 1 ? SHIFT : withoutShift;
    }

    private int based(int cost) {
        return stride.array().isPresent() ? cost : 0;
    }
}
