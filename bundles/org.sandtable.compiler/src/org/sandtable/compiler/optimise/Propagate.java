package org.sandtable.compiler.optimise;

import static org.sandtable.compiler.ir.Width.WORD;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Exit;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Binary;
import org.sandtable.compiler.ir.Expr.Load;
import org.sandtable.compiler.ir.Expr.Read;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Instruction;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Op;

/**
 * Replaces a local by its value, wherever that is on every path the same constant, address or other local. A branch
 * that such knowledge decides for one of the paths into it is passed by on that path.
 */
final class Propagate implements Pass {
    @Override
    public Function apply(Function function) {
        var flow = new Flow(function);
        Set<Local> computed = usedAsNumbers(function);
        var onExit = new HashMap<Integer, Map<Local, Expr>>();
        boolean changed = true;
        while (changed) {
            changed = false;
            for (Block block : function.blocks()) {
                Optional<Map<Local, Expr>> known = onEntry(block, flow, onExit);
                if (known.isPresent()) {
                    block.instructions().forEach(instruction -> learn(instruction, known.get(), computed));
                    changed |= !known.get().equals(onExit.put(block.label(), known.get()));
                }
            }
        }
        return function.withEachBlock(block -> {
                    Map<Local, Expr> known = onEntry(block, flow, onExit).orElseGet(HashMap::new);
                    var instructions = new ArrayList<Instruction>();
                    for (Instruction instruction : block.instructions()) {
                        instructions.add(instruction.withOperands(tree -> replace(tree, known)));
                        learn(instruction, known, computed);
                    }
                    Exit exit = block.exit().withOperands(tree -> replace(tree, known));
                    return new Block(
                            block.label(), instructions, exit.withTargets(target -> past(flow.block(target), known)));
                })
                .withoutUnreachable();
    }

    /** What all the paths followed so far agree on; empty if none has reached the block. */
    private static Optional<Map<Local, Expr>> onEntry(Block block, Flow flow, Map<Integer, Map<Local, Expr>> onExit) {
        if (flow.predecessors(block.label()).isEmpty()) {
            return Optional.of(new HashMap<>());
        }
        return flow.predecessors(block.label()).stream()
                .map(predecessor -> onExit.get(predecessor.label()))
                .filter(Objects::nonNull)
                .<Map<Local, Expr>>map(HashMap::new)
                .reduce((agreed, other) -> {
                    agreed.entrySet().retainAll(other.entrySet());
                    return agreed;
                });
    }

    private static void learn(Instruction instruction, Map<Local, Expr> known, Set<Local> computed) {
        instruction.result().ifPresent(known::remove);
        if (instruction instanceof Instruction.Assign assign && !assign.target().pinned()) {
            Expr value = Algebra.cut(assign.value(), assign.target().width());
            boolean freeOffset = !computed.contains(assign.target())
                    && pointerIn(value) instanceof Read read
                    && read.local().width() == WORD;
            if (Algebra.isFixed(value) || value instanceof Read || freeOffset) {
                known.put(assign.target(), value);
            }
        }
        known.values().removeIf(value -> Effects.mayChange(instruction, value));
    }

    private static Expr replace(Expr tree, Map<Local, Expr> known) {
        return tree.rewrite(node -> node instanceof Read read ? known.getOrDefault(read.local(), node) : node);
    }

    private static int past(Block block, Map<Local, Expr> known) {
        return Flow.isEmpty(block)
                        && block.exit().withOperands(tree -> Algebra.simplify(replace(tree, known)))
                                instanceof Exit.Branch branch
                        && Branches.simplify(branch) instanceof Exit.Jump jump
                ? jump.target()
                : block.label();
    }

    /**
     * The locals that are cheaper worked out once than at each use. An address takes an offset free, so a local that
     * goes into addresses may have one other use.
     */
    private static Set<Local> usedAsNumbers(Function function) {
        Multiset<Local> numbers = HashMultiset.create();
        var pointers = new HashSet<Local>();
        Consumer<Expr> note = tree -> noteUses(tree, numbers, pointers);
        for (Block block : function.blocks()) {
            for (Instruction instruction : block.instructions()) {
                if (instruction instanceof Instruction.Store store) {
                    note.accept(new Load(store.width(), store.address()));
                    note.accept(store.value());
                } else if (!(instruction instanceof Mark)) {
                    instruction.operands().forEach(note);
                }
            }
            block.exit().operands().forEach(note);
        }
        pointers.forEach(numbers::remove);
        return numbers.elementSet();
    }

    private static void noteUses(Expr tree, Multiset<Local> numbers, Set<Local> pointers) {
        if (tree instanceof Read read) {
            numbers.add(read.local());
        } else if (tree instanceof Binary binary) {
            noteUses(binary.left(), numbers, pointers);
            noteUses(binary.right(), numbers, pointers);
        } else if (tree instanceof Load load) {
            Expr moving = load.address() instanceof Binary sum && Algebra.hasOffset(sum) ? sum.left() : load.address();
            if (moving instanceof Read read) {
                pointers.add(read.local());
            } else {
                noteUses(moving, numbers, pointers);
            }
        }
    }

    private static Expr pointerIn(Expr address) {
        return Algebra.withConstant(Op.ADD, address).map(Binary::left).orElse(address);
    }
}
