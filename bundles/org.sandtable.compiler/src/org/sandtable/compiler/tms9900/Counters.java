package org.sandtable.compiler.tms9900;

import static org.sandtable.compiler.ir.Width.BYTE;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Exit;
import org.sandtable.compiler.ir.Expr.Binary;
import org.sandtable.compiler.ir.Expr.Const;
import org.sandtable.compiler.ir.Expr.Read;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Instruction;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Op;
import org.sandtable.compiler.ir.Relation;

/** Finds where a byte is known to be below 255, as a loop's counter is, so that adding 1 cannot carry out of it. */
final class Counters {
    private static final int TOP = 0xFF;

    /** The ids of the locals that may be 255 when each block starts. */
    private final Map<Integer, BitSet> onEntry = new HashMap<>();

    Counters(Function function) {
        function.blocks().forEach(block -> onEntry.put(block.label(), new BitSet()));
        function.parameters()
                .forEach(local -> onEntry.get(function.blocks().get(0).label()).set(local.id()));
        boolean changed = true;
        while (changed) {
            changed = false;
            for (Block block : function.blocks()) {
                for (int target : block.exit().targets()) {
                    BitSet high = highBefore(block, block.instructions().size());
                    limitedOnTheWay(block.exit(), target).ifPresent(local -> high.clear(local.id()));
                    high.or(onEntry.get(target));
                    changed |= !high.equals(onEntry.put(target, high));
                }
            }
        }
    }

    /** Whether one of a block's instructions adds 1 to a byte that has room for it. */
    boolean stepsSafely(Block block, int index) {
        return block.instructions().get(index) instanceof Instruction.Assign assign
                && assign.target().width() == BYTE
                && !assign.target().pinned()
                && assign.value().equals(new Binary(Op.ADD, new Read(assign.target()), new Const(1)))
                && !highBefore(block, index).get(assign.target().id());
    }

    private BitSet highBefore(Block block, int index) {
        var high = (BitSet) onEntry.get(block.label()).clone();
        for (Instruction instruction : block.instructions().subList(0, index)) {
            if (instruction instanceof Instruction.Assign assign
                    && assign.value().max() < TOP) {
                high.clear(assign.target().id());
            } else {
                instruction.result().ifPresent(local -> high.set(local.id()));
            }
        }
        return high;
    }

    private static Optional<Local> limitedOnTheWay(Exit exit, int target) {
        if (!(exit instanceof Exit.Branch given) || given.ifTrue() == given.ifFalse()) {
            return Optional.empty();
        }
        Exit.Branch branch = given.ifTrue() == target ? given : given.negated();
        int limit = branch.right().max();
        boolean below = branch.relation() == Relation.LOWER && limit <= TOP
                || branch.relation() == Relation.LOWER_OR_SAME && limit < TOP;
        return below && branch.left() instanceof Read read ? Optional.of(read.local()) : Optional.empty();
    }
}
