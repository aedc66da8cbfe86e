package org.sandtable.compiler.optimise;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sandtable.compiler.codegen.Loops;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Exit;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Binary;
import org.sandtable.compiler.ir.Expr.Const;
import org.sandtable.compiler.ir.Expr.Read;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Global;
import org.sandtable.compiler.ir.Instruction;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Op;

/**
 * Replaces an index that a loop steps by a pointer, or by an offset that needs no scaling. The index itself goes, so
 * that no more registers are needed than before.
 */
final class StepPointers implements Pass {
    private record Use(Local index, Stride stride) {}

    private final int headroom;

    /** @param headroom see {@link Stride#reaches} */
    StepPointers(int headroom) {
        this.headroom = headroom;
    }

    @Override
    public Function apply(Function function) {
        Set<Use> uses = uses(function);
        if (uses.isEmpty()) {
            return function;
        }
        var ranges = new Ranges(function);
        var trials = new ArrayList<Rebasing>();
        for (Use use : uses) {
            Predicate<Local> fits = local -> !function.parameters().contains(local)
                    && ranges.most(local) <= local.width().mask()
                    && use.stride.reaches(ranges.most(local), headroom);
            if (fits.test(use.index)) {
                Stream.of(family(use.index, function, fits), Set.of(use.index))
                        .distinct()
                        .forEach(indexes -> trials.add(new Rebasing(function, indexes, use.stride, headroom)));
            }
        }
        return trials.stream()
                .filter(trial -> trial.gain() > 0)
                .max(Comparator.comparingInt(Rebasing::gain))
                .map(best -> apply(best.result()))
                .orElse(function);
    }

    private static Set<Use> uses(Function function) {
        var stepped = new HashSet<Local>();
        var uses = new LinkedHashSet<Use>();
        Consumer<Expr> note = tree -> tree.forEachNode(node -> useIn(node).ifPresent(uses::add));
        for (List<Block> loop : new Loops(function).all()) {
            for (Block block : loop) {
                for (Instruction instruction : block.instructions()) {
                    if (instruction instanceof Instruction.Assign step
                            && step.value().reads(step.target())) {
                        stepped.add(step.target());
                    }
                }
                block.operands().forEach(note);
            }
        }
        uses.removeIf(use -> use.index.pinned() || !stepped.contains(use.index));
        return uses;
    }

    private static Optional<Use> useIn(Expr node) {
        if (node instanceof Binary sum && sum.op() == Op.ADD && sum.right() instanceof Expr.Address base) {
            Optional<Global> array = Optional.of(base.global());
            return sum.left() instanceof Read read
                    ? Optional.of(new Use(read.local(), new Stride(1, array)))
                    : product(sum.left(), array);
        }
        return product(node, Optional.empty());
    }

    private static Optional<Use> product(Expr node, Optional<Global> array) {
        return node instanceof Binary product
                        && (product.op() == Op.MULTIPLY || product.op() == Op.SHIFT_LEFT)
                        && product.left() instanceof Read read
                        && product.right() instanceof Const by
                        && product.op().apply(1, by.value()) > 1
                ? Optional.of(new Use(read.local(), new Stride(product.op().apply(1, by.value()), array)))
                : Optional.empty();
    }

    /** The index, with those that it is copied from or to, or compared with. They do best to change together. */
    private static Set<Local> family(Local index, Function function, Predicate<Local> fits) {
        var links = new ArrayList<List<Local>>();
        for (Block block : function.blocks()) {
            for (Instruction instruction : block.instructions()) {
                if (instruction instanceof Instruction.Assign assign) {
                    Rebasing.origin(assign.value()).ifPresent(from -> links.add(List.of(assign.target(), from)));
                }
            }
            if (block.exit() instanceof Exit.Branch branch
                    && branch.left() instanceof Read left
                    && branch.right() instanceof Read right) {
                links.add(List.of(left.local(), right.local()));
            }
        }
        links.removeIf(link -> !link.stream().allMatch(fits));
        var family = new LinkedHashSet<>(List.of(index));
        boolean grew = true;
        while (grew) {
            grew = false;
            for (List<Local> link : links) {
                grew |= !Collections.disjoint(link, family) && family.addAll(link);
            }
        }
        return family;
    }
}
