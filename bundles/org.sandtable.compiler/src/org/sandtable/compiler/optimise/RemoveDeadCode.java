package org.sandtable.compiler.optimise;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Optional;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Expr.Read;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Instruction;
import org.sandtable.compiler.ir.Liveness;

/** Drops writes to locals that nothing reads. */
final class RemoveDeadCode implements Pass {
    @Override
    public Function apply(Function function) {
        var liveness = new Liveness(function);
        return function.withEachBlock(block -> {
            BitSet live = liveness.beforeExit(block);
            var kept = new ArrayList<Instruction>();
            for (int i = block.instructions().size() - 1; i >= 0; i--) {
                needed(block.instructions().get(i), live).ifPresent(instruction -> {
                    Liveness.stepBack(instruction, live);
                    kept.add(instruction);
                });
            }
            Collections.reverse(kept);
            return new Block(block.label(), kept, block.exit());
        });
    }

    private static Optional<Instruction> needed(Instruction instruction, BitSet live) {
        if (instruction instanceof Instruction.Assign assign && assign.value().equals(new Read(assign.target()))) {
            return Optional.empty();
        }
        if (instruction
                .result()
                .filter(local -> !local.pinned() && !live.get(local.id()))
                .isEmpty()) {
            return Optional.of(instruction);
        }
        return instruction instanceof Instruction.Call call
                ? Optional.of(new Instruction.Call(Optional.empty(), call.callee(), call.arguments()))
                : Optional.empty();
    }
}
