package org.sandtable.compiler.optimise;

import java.util.ArrayList;
import java.util.HashSet;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Exit;
import org.sandtable.compiler.ir.Function;

/** Jumps past empty blocks, drops blocks that nothing reaches, and joins those that always follow one another. */
final class SimplifyFlow implements Pass {
    @Override
    public Function apply(Function function) {
        var flow = new Flow(function);
        return join(function.withEachBlock(
                        block -> block.withExit(block.exit().withTargets(target -> destination(target, flow))))
                .withoutUnreachable());
    }

    private static int destination(int target, Flow flow) {
        var passed = new HashSet<Integer>();
        Block block = flow.block(target);
        while (Flow.isEmpty(block) && block.exit() instanceof Exit.Jump jump) {
            if (!passed.add(block.label())) {
                // An endless loop keeps its lines, so that it can be named.
                return target;
            }
            block = flow.block(jump.target());
        }
        return block.label();
    }

    private static Function join(Function function) {
        var flow = new Flow(function);
        var followers = new HashSet<Integer>();
        for (Block block : function.blocks()) {
            if (block.exit() instanceof Exit.Jump jump
                    && flow.predecessors(jump.target()).size() == 1) {
                followers.add(jump.target());
            }
        }
        var joined = new ArrayList<Block>();
        for (Block first : function.blocks()) {
            if (!followers.contains(first.label())) {
                var instructions = new ArrayList<>(first.instructions());
                Exit exit = first.exit();
                while (exit instanceof Exit.Jump jump && followers.contains(jump.target())) {
                    instructions.addAll(flow.block(jump.target()).instructions());
                    exit = flow.block(jump.target()).exit();
                }
                joined.add(new Block(first.label(), instructions, exit));
            }
        }
        return function.withBlocks(joined);
    }
}
