package org.sandtable.compiler.optimise;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Exit;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Read;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Instruction;
import org.sandtable.compiler.ir.Liveness;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Mark;

/**
 * Moves a value that is used once, later in its own block, into that use. Bigger trees give a back end more to work
 * with. Marks run no code, so any number of them may read the value too.
 */
final class Substitute implements Pass {
    /** Keeps trees shallow enough for a back end's recursion and registers. */
    private static final int LARGEST_TREE = 40;

    /** Bounds the search in a huge block. */
    private static final int FARTHEST = 50;

    @Override
    public Function apply(Function function) {
        var liveness = new Liveness(function);
        return function.withEachBlock(block -> new Rewrite(block, liveness.onExit(block)).result());
    }

    private static final class Rewrite {
        private final int label;
        private final BitSet liveOnExit;
        private final List<Instruction> instructions;
        private Exit exit;

        Rewrite(Block block, BitSet liveOnExit) {
            label = block.label();
            instructions = new ArrayList<>(block.instructions());
            exit = block.exit();
            this.liveOnExit = liveOnExit;
        }

        /** Goes backwards, so that a value has reached its use before its own operands are tried. */
        Block result() {
            for (int i = instructions.size() - 1; i >= 0; i--) {
                Instruction instruction = instructions.get(i);
                if (instruction.result().filter(local -> !local.pinned()).isEmpty()) {
                    continue;
                }
                if (instruction instanceof Instruction.Assign assign) {
                    move(
                            i,
                            assign.target(),
                            Algebra.cut(assign.value(), assign.target().width()));
                } else {
                    redirect(i, (Instruction.Call) instruction);
                }
            }
            return new Block(label, instructions, exit);
        }

        private void move(int index, Local local, Expr value) {
            OptionalInt end = lastUse(index, local);
            if (end.isEmpty() || Trees.size(value) > LARGEST_TREE || !canReach(index, end.getAsInt(), local, value)) {
                return;
            }
            for (int i = index + 1; i <= end.getAsInt(); i++) {
                if (i < instructions.size()) {
                    instructions.set(i, instructions.get(i).withOperands(tree -> Trees.replace(tree, local, value)));
                } else {
                    exit = exit.withOperands(tree -> Trees.replace(tree, local, value));
                }
            }
            instructions.remove(index);
        }

        /** A result that is only copied to another local goes straight there. */
        private void redirect(int index, Instruction.Call call) {
            Local temporary = call.result().orElseThrow();
            if (index + 1 < instructions.size()
                    && instructions.get(index + 1) instanceof Instruction.Assign copy
                    && copy.value().equals(new Read(temporary))
                    && copy.target().width() == temporary.width()
                    && lastUse(index, temporary).equals(OptionalInt.of(index + 1))) {
                instructions.set(index, new Instruction.Call(copy.result(), call.callee(), call.arguments()));
                instructions.remove(index + 1);
            }
        }

        /** The last place that reads what is written at the index, if that is in this block. The exit is a place. */
        private OptionalInt lastUse(int index, Local local) {
            int last = index;
            for (int i = index + 1; i <= instructions.size(); i++) {
                if (operands(i).stream().anyMatch(tree -> tree.reads(local))) {
                    last = i;
                }
                if (i < instructions.size() && instructions.get(i).result().equals(Optional.of(local))) {
                    return OptionalInt.of(last);
                }
            }
            return liveOnExit.get(local.id()) ? OptionalInt.empty() : OptionalInt.of(last);
        }

        private boolean canReach(int index, int end, Local local, Expr value) {
            // Keeping several locals through a call is dearer than keeping the one.
            boolean crossesCalls = Trees.count(value, Read.class::isInstance) <= 1;
            int uses = 0;
            for (int i = index + 1; i <= end; i++) {
                boolean runs = i == instructions.size() || !(instructions.get(i) instanceof Mark);
                for (Expr tree : operands(i)) {
                    if (tree.reads(local) && Trees.size(tree) > LARGEST_TREE) {
                        return false;
                    }
                    uses += runs ? Trees.count(tree, new Read(local)::equals) : 0;
                }
                boolean barred = i < end
                        && (Effects.mayChange(instructions.get(i), value)
                                || !crossesCalls && instructions.get(i) instanceof Instruction.Call);
                if (barred || uses > 1 || i - index > FARTHEST) {
                    return false;
                }
            }
            return true;
        }

        private List<Expr> operands(int index) {
            return index < instructions.size() ? instructions.get(index).operands() : exit.operands();
        }
    }
}
