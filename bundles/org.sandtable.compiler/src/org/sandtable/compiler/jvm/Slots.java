package org.sandtable.compiler.jvm;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.sandtable.compiler.codegen.Loops;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Local;

/**
 * A method's frame: the execution, the parameters, the memory, and the other locals. ASM describes all of it at every
 * label, so a local takes over the slot of one that is finished with.
 */
final class Slots {
    private final Map<Integer, Integer> byLocal = new HashMap<>();
    private final int memory;

    Slots(Function function) {
        function.parameters().forEach(parameter -> byLocal.put(parameter.id(), 1 + byLocal.size()));
        memory = 1 + byLocal.size();

        List<Set<Integer>> stretches = localsByStretch(function);
        var lastUses = new HashMap<Integer, Set<Integer>>();
        stretches.forEach(stretch -> stretch.forEach(id -> lastUses.put(id, stretch)));
        var free = new ArrayDeque<Integer>();
        int highest = memory;
        for (Set<Integer> stretch : stretches) {
            for (int id : stretch) {
                if (!byLocal.containsKey(id)) {
                    byLocal.put(id, free.isEmpty() ? ++highest : free.pop());
                }
            }
            for (int id : stretch) {
                if (lastUses.get(id) == stretch) {
                    free.push(byLocal.get(id));
                }
            }
        }
    }

    int of(Local local) {
        return byLocal.get(local.id());
    }

    int ofMemory() {
        return memory;
    }

    /** A stretch is an outermost loop, or a block outside all loops. Control never returns to an earlier one. */
    private static List<Set<Integer>> localsByStretch(Function function) {
        var lengths = new HashMap<Integer, Integer>();
        new Loops(function).all().forEach(loop -> lengths.put(loop.get(0).label(), loop.size()));
        var stretches = new ArrayList<Set<Integer>>();
        int blocksLeft = 0;
        for (Block block : function.blocks()) {
            if (blocksLeft == 0) {
                stretches.add(new LinkedHashSet<>());
            }
            Set<Integer> stretch = stretches.get(stretches.size() - 1);
            forEachLocal(block, local -> stretch.add(local.id()));
            blocksLeft = Math.max(blocksLeft, lengths.getOrDefault(block.label(), 1)) - 1;
        }
        return stretches;
    }

    private static void forEachLocal(Block block, Consumer<Local> action) {
        block.operands().forEach(tree -> tree.forEachLocal(action));
        block.instructions().forEach(instruction -> instruction.result().ifPresent(action));
    }
}
