package org.sandtable.compiler.optimise;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sandtable.compiler.codegen.Loops;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Instruction;

/**
 * A loop with no loop or call inside it, where a few instructions are a large share of a turn.
 *
 * @param entrance the only block outside it that leads into it
 */
record InnerLoop(Block entrance, List<Block> blocks) {
    @FunctionalInterface
    interface Change {
        /** What is to stand in place of the loop and its entrance, if anything. */
        Optional<InnerLoop> of(InnerLoop loop);
    }

    static List<InnerLoop> allOf(Function function) {
        List<List<Block>> loops = new Loops(function).all();
        Set<Integer> tops = loops.stream().map(loop -> loop.get(0).label()).collect(Collectors.toSet());
        var flow = new Flow(function);
        var found = new ArrayList<InnerLoop>();
        for (List<Block> loop : loops) {
            if (loop.stream().skip(1).noneMatch(block -> tops.contains(block.label()))) {
                Set<Integer> labels = loop.stream().map(Block::label).collect(Collectors.toSet());
                List<Integer> entrances = labels.stream()
                        .flatMap(label -> flow.predecessors(label).stream().map(Block::label))
                        .filter(label -> !labels.contains(label))
                        .distinct()
                        .toList();
                if (entrances.size() == 1) {
                    found.add(new InnerLoop(flow.block(entrances.get(0)), loop));
                }
            }
        }
        found.removeIf(loop -> loop.instructions().anyMatch(Instruction.Call.class::isInstance));
        return found;
    }

    /** Empty if no loop changes. One that shares a block with a loop that has changed is left for another time. */
    static Optional<Function> changeAll(Function function, Change change) {
        var replacements = new HashMap<Integer, List<Block>>();
        for (InnerLoop loop : allOf(function)) {
            if (Stream.concat(Stream.of(loop.entrance), loop.blocks.stream())
                    .noneMatch(block -> replacements.containsKey(block.label()))) {
                change.of(loop).ifPresent(changed -> {
                    loop.blocks.forEach(block -> replacements.put(block.label(), List.of()));
                    replacements.put(loop.first().label(), changed.blocks);
                    replacements.put(loop.entrance.label(), List.of(changed.entrance));
                });
            }
        }
        return replacements.isEmpty()
                ? Optional.empty()
                : Optional.of(function.withBlocks(function.blocks().stream()
                        .flatMap(block -> replacements.getOrDefault(block.label(), List.of(block)).stream())
                        .toList()));
    }

    Block first() {
        return blocks.get(0);
    }

    Block last() {
        return blocks.get(blocks.size() - 1);
    }

    Stream<Instruction> instructions() {
        return blocks.stream().flatMap(block -> block.instructions().stream());
    }

    /** Whether the tree has the same value all through the loop. */
    boolean keeps(Expr tree) {
        return instructions().noneMatch(instruction -> Effects.mayChange(instruction, tree));
    }
}
