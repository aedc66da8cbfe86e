package org.sandtable.compiler.optimise;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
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
    static List<InnerLoop> allOf(Function function) {
        List<List<Block>> loops = new Loops(function).all();
        var found = new ArrayList<InnerLoop>();
        for (List<Block> loop : loops) {
            Set<Integer> labels = loop.stream().map(Block::label).collect(Collectors.toSet());
            List<Block> entrances = function.blocks().stream()
                    .filter(block -> !labels.contains(block.label()))
                    .filter(block -> !Collections.disjoint(block.exit().targets(), labels))
                    .toList();
            if (entrances.size() == 1
                    && loops.stream()
                                    .filter(other ->
                                            labels.contains(other.get(0).label()))
                                    .count()
                            == 1) {
                found.add(new InnerLoop(entrances.get(0), loop));
            }
        }
        found.removeIf(loop -> loop.instructions().anyMatch(Instruction.Call.class::isInstance));
        return found;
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

    /** The function with other blocks in place of this loop's, and of its entrance. */
    Function replacedIn(Function function, Block otherEntrance, List<Block> others) {
        var all = new ArrayList<>(function.blocks());
        all.set(all.indexOf(entrance), otherEntrance);
        int start = all.indexOf(first());
        all.subList(start, start + blocks.size()).clear();
        all.addAll(start, others);
        return function.withBlocks(all);
    }
}
