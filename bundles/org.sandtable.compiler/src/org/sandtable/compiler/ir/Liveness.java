package org.sandtable.compiler.ir;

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
            read.add(walkBack(block, new BitSet()).get(0));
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
        return walkBack(block, onExit(block));
    }

    private static List<BitSet> walkBack(Block block, BitSet live) {
        var sets = new ArrayList<BitSet>();
        addReads(block.exit().operands(), live);
        sets.add((BitSet) live.clone());
        for (int i = block.instructions().size() - 1; i >= 0; i--) {
            Instruction instruction = block.instructions().get(i);
            instruction.result().ifPresent(local -> live.clear(local.id()));
            addReads(instruction.operands(), live);
            sets.add((BitSet) live.clone());
        }
        Collections.reverse(sets);
        return sets;
    }

    private static void addReads(List<Expr> operands, BitSet live) {
        operands.forEach(operand -> operand.forEachLocal(local -> live.set(local.id())));
    }
}
