package org.sandtable.compiler.optimise;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Liveness;
import org.sandtable.compiler.ir.Local;

/** Checks what {@link Function} promises, so that a fault is blamed on the pass that made it. */
final class Verifier {
    private Verifier() {}

    static Function check(Function function, String maker) {
        fault(function).ifPresent(fault -> {
            throw new IllegalStateException("After " + maker + ", " + fault + ":\n" + function);
        });
        return function;
    }

    private static Optional<String> fault(Function function) {
        List<Block> blocks = function.blocks();
        Set<Integer> labels = blocks.stream().map(Block::label).collect(Collectors.toCollection(HashSet::new));
        if (labels.size() < blocks.size()) {
            return Optional.of("two blocks share a label");
        }
        labels.remove(blocks.get(0).label());
        if (!blocks.stream().allMatch(block -> labels.containsAll(block.exit().targets()))) {
            return Optional.of("a jump leads to the entry or to nowhere");
        }
        Set<Local> locals = function.locals();
        blocks.stream().flatMap(Block::operands).forEach(tree -> tree.forEachLocal(locals::add));
        if (locals.stream().mapToInt(Local::id).distinct().count() < locals.size()) {
            return Optional.of("two locals share an id");
        }
        BitSet unwritten = new Liveness(function).onEntry(blocks.get(0).label());
        function.parameters().forEach(parameter -> unwritten.clear(parameter.id()));
        return unwritten.isEmpty() ? Optional.empty() : Optional.of("locals " + unwritten + " may be read unwritten");
    }
}
