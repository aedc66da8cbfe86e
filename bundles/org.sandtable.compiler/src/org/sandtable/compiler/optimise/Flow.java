package org.sandtable.compiler.optimise;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Instruction;
import org.sandtable.compiler.ir.Mark;

/** A function's blocks as a graph. */
final class Flow {
    private final Map<Integer, Block> blocks = new HashMap<>();
    private final Map<Integer, List<Block>> predecessors = new HashMap<>();

    Flow(Function function) {
        for (Block block : function.blocks()) {
            blocks.put(block.label(), block);
            block.exit().targets().forEach(target -> predecessors
                    .computeIfAbsent(target, key -> new ArrayList<>())
                    .add(block));
        }
    }

    Block block(int label) {
        return blocks.get(label);
    }

    List<Block> predecessors(int label) {
        return predecessors.getOrDefault(label, List.of());
    }

    /** Whether the block does nothing before its exit that anyone must see. */
    static boolean isEmpty(Block block) {
        return block.instructions().stream().allMatch(Flow::isLine);
    }

    static boolean isLine(Instruction instruction) {
        return instruction instanceof Mark mark && !mark.isExact();
    }
}
