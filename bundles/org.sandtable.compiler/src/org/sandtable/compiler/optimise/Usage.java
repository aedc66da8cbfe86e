package org.sandtable.compiler.optimise;

import com.google.common.collect.HashMultimap;
import com.google.common.collect.SetMultimap;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.sandtable.compiler.codegen.Loops;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Exit;
import org.sandtable.compiler.ir.Expr.Read;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Instruction;
import org.sandtable.compiler.ir.Local;

/** Where a function uses each local, and with which others, so that trying a change to one need not read it all. */
final class Usage {
    private final Loops loops;
    private final Map<Integer, InnerLoop> innerLoops = new HashMap<>();
    private final SetMultimap<Local, Integer> labels = HashMultimap.create();
    private final SetMultimap<Local, Local> relatives = HashMultimap.create();

    Usage(Function function) {
        loops = new Loops(function);
        InnerLoop.allOf(function).forEach(loop -> loop.blocks().forEach(block -> innerLoops.put(block.label(), loop)));
        function.blocks().forEach(this::note);
    }

    private void note(Block block) {
        block.operands().forEach(tree -> tree.forEachLocal(local -> labels.put(local, block.label())));
        for (Instruction instruction : block.instructions()) {
            instruction.result().ifPresent(local -> labels.put(local, block.label()));
            if (instruction instanceof Instruction.Assign assign) {
                Rebasing.origin(assign.value()).ifPresent(from -> relate(assign.target(), from));
            }
        }
        if (block.exit() instanceof Exit.Branch branch
                && branch.left() instanceof Read left
                && branch.right() instanceof Read right) {
            relate(left.local(), right.local());
        }
    }

    private void relate(Local one, Local other) {
        relatives.put(one, other);
        relatives.put(other, one);
    }

    /** Of the blocks that read or write any of the locals. */
    Set<Integer> labels(Set<Local> locals) {
        return locals.stream().flatMap(local -> labels.get(local).stream()).collect(Collectors.toSet());
    }

    /** The local, with those that it is copied from or to, or compared with, and theirs, as far as they all fit. */
    Set<Local> family(Local first, Predicate<Local> fits) {
        var family = new HashSet<>(List.of(first));
        var waiting = new ArrayDeque<>(family);
        while (!waiting.isEmpty()) {
            relatives.get(waiting.pop()).stream()
                    .filter(fits)
                    .filter(family::add)
                    .forEach(waiting::push);
        }
        return family;
    }

    int weight(Block block) {
        return loops.weight(block);
    }

    Optional<InnerLoop> innerLoopAround(Block block) {
        return Optional.ofNullable(innerLoops.get(block.label()));
    }
}
