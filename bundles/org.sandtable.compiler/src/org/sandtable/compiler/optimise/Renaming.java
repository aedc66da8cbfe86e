package org.sandtable.compiler.optimise;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Expr.Read;
import org.sandtable.compiler.ir.Instruction;
import org.sandtable.compiler.ir.Local;

/** One copy of some blocks, with labels and locals of its own. */
final class Renaming {
    private final Names names;
    private final Predicate<Local> isOwn;
    private final Map<Integer, Integer> labels = new HashMap<>();
    private final Map<Local, Local> locals = new HashMap<>();

    /** @param isOwn picks the locals to rename; the copy shares the others with the original */
    Renaming(List<Block> blocks, Names names, Predicate<Local> isOwn) {
        this.names = names;
        this.isOwn = isOwn;
        blocks.forEach(block -> labels.put(block.label(), names.label()));
    }

    int of(int label) {
        return labels.getOrDefault(label, label);
    }

    Local of(Local local) {
        return isOwn.test(local) ? locals.computeIfAbsent(local, names::like) : local;
    }

    Block of(Block original) {
        Block block = original.withOperands(
                tree -> tree.rewrite(node -> node instanceof Read read ? new Read(of(read.local())) : node));
        return new Block(
                of(block.label()),
                block.instructions().stream().map(this::withResultRenamed).toList(),
                block.exit().withTargets(this::of));
    }

    private Instruction withResultRenamed(Instruction instruction) {
        if (instruction instanceof Instruction.Assign assign) {
            return new Instruction.Assign(of(assign.target()), assign.value());
        }
        return instruction instanceof Instruction.Call call
                ? new Instruction.Call(call.result().map(this::of), call.callee(), call.arguments())
                : instruction;
    }
}
