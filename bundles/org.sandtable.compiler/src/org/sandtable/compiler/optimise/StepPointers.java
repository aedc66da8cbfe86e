package org.sandtable.compiler.optimise;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sandtable.compiler.codegen.Loops;
import org.sandtable.compiler.ir.Block;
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

    private record Trial(Use use, Set<Local> indexes, int gain) {}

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
        var usage = new Usage(function);
        var blocks = new LinkedHashMap<Integer, Block>();
        function.blocks().forEach(block -> blocks.put(block.label(), block));
        List<Trial> trials = trials(function, uses, usage, blocks);
        Set<Local> candidates =
                trials.stream().flatMap(trial -> trial.indexes.stream()).collect(Collectors.toSet());
        var decided = new HashSet<Local>();
        for (Trial trial : trials) {
            // A change to an index alters what its whole family has to gain, so the others wait for the next round.
            if (!decided.contains(trial.use.index)) {
                decided.addAll(usage.family(trial.use.index, candidates::contains));
                var rebasing = new Rebasing(trial.indexes, trial.use.stride, headroom, usage);
                usage.labels(trial.indexes).forEach(label -> blocks.put(label, rebasing.apply(blocks.get(label))));
            }
        }
        return trials.isEmpty() ? function : apply(function.withBlocks(List.copyOf(blocks.values())));
    }

    /** Those that gain, the best first. An index is tried with its family, which may do better together, and alone. */
    private List<Trial> trials(Function function, Set<Use> uses, Usage usage, Map<Integer, Block> blocks) {
        var ranges = new Ranges(function);
        var trials = new ArrayList<Trial>();
        for (Use use : uses) {
            Predicate<Local> fits = local -> !function.parameters().contains(local)
                    && ranges.most(local) <= local.width().mask()
                    && use.stride.reaches(ranges.most(local), headroom);
            if (fits.test(use.index)) {
                Stream.of(usage.family(use.index, fits), Set.of(use.index))
                        .distinct()
                        .forEach(indexes -> {
                            var rebasing = new Rebasing(indexes, use.stride, headroom, usage);
                            usage.labels(indexes).forEach(label -> rebasing.apply(blocks.get(label)));
                            trials.add(new Trial(use, indexes, rebasing.gain()));
                        });
            }
        }
        return trials.stream()
                .filter(trial -> trial.gain > 0)
                .sorted(Comparator.comparingInt(Trial::gain).reversed())
                .toList();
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
}
