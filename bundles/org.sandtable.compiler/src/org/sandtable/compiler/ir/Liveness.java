package org.sandtable.compiler.ir;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Which locals, by id, hold a value that may still be read. A mark's operands count as reads. */
public final class Liveness {
    private final Map<Integer, BitSet> onEntry = new HashMap<>();

    public Liveness(Function function) {
        List<Block> blocks = function.blocks();
        var read = new ArrayList<BitSet>();
        var written = new ArrayList<BitSet>();
        for (Block block : blocks) {
            var needed = new BitSet();
            addReads(block.exit().operands(), needed);
            Lists.reverse(block.instructions()).forEach(instruction -> stepBack(instruction, needed));
            read.add(needed);
            var results = new BitSet();
            block.instructions().forEach(each -> each.result().ifPresent(local -> results.set(local.id())));
            written.add(results);
            onEntry.put(block.label(), new BitSet());
        }
        boolean changed = true;
        while (changed) {
            changed = false;
            for (int i = blocks.size() - 1; i >= 0; i--) {
                BitSet live = onExit(blocks.get(i));
                live.andNot(written.get(i));
                live.or(read.get(i));
                changed |= !live.equals(onEntry.put(blocks.get(i).label(), live));
            }
        }
    }

    public BitSet onEntry(int label) {
        return (BitSet) onEntry.get(label).clone();
    }

    /** What the blocks that can follow need. */
    public BitSet onExit(Block block) {
        var live = new BitSet();
        block.exit().targets().forEach(target -> live.or(onEntry.get(target)));
        return live;
    }

    /** Element i is what is live before instruction i, and so after instruction i - 1; the last is before the exit. */
    public List<BitSet> within(Block block) {
        BitSet live = beforeExit(block);
        var sets = new ArrayList<>(List.of((BitSet) live.clone()));
        for (Instruction instruction : Lists.reverse(block.instructions())) {
            stepBack(instruction, live);
            sets.add((BitSet) live.clone());
        }
        Collections.reverse(sets);
        return sets;
    }

    /** What is live just before a block's exit. */
    public BitSet beforeExit(Block block) {
        BitSet live = onExit(block);
        addReads(block.exit().operands(), live);
        return live;
    }

    /** Turns what is live after an instruction into what is live before it. */
    public static void stepBack(Instruction instruction, BitSet live) {
        instruction.result().ifPresent(local -> live.clear(local.id()));
        addReads(instruction.operands(), live);
    }

    private static void addReads(List<Expr> operands, BitSet live) {
        operands.forEach(operand -> operand.forEachLocal(local -> live.set(local.id())));
    }
}
