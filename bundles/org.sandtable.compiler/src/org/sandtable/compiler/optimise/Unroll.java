package org.sandtable.compiler.optimise;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.sandtable.compiler.codegen.Loops;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Exit;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Const;
import org.sandtable.compiler.ir.Expr.Load;
import org.sandtable.compiler.ir.Expr.Read;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Global;
import org.sandtable.compiler.ir.Instruction;
import org.sandtable.compiler.ir.Liveness;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Relation;
import org.sandtable.orders.types.ArrayType;
import org.sandtable.orders.types.Value;

/**
 * Writes out the turns of a small inner loop through a short constant table, such as the steps to a square's
 * neighbours. The table's entries then become constants in the code.
 */
final class Unroll implements Pass {
    private static final int MOST_TURNS = 4;

    /** As {@link Trees#size(List)} counts. */
    private static final int LARGEST_TURN = 48;

    @Override
    public Function apply(Function function) {
        var loops = new Loops(function);
        var flow = new Flow(function);
        var liveness = new Liveness(function);
        var names = new Names(function);
        return InnerLoop.changeAll(
                        function,
                        loop -> loops.weight(loop.entrance()) > 1 && isPlain(loop, flow)
                                ? unrolled(loop, liveness, names)
                                : Optional.empty())
                .map(this::apply)
                .orElse(function);
    }

    /** Small, with no statement for a debugger to stop at, entered at the top, and repeated only from the bottom. */
    private static boolean isPlain(InnerLoop loop, Flow flow) {
        int top = loop.first().label();
        return Trees.size(loop.blocks()) <= LARGEST_TURN
                && loop.instructions()
                        .noneMatch(each -> each instanceof Mark mark && mark.kind() == Mark.Kind.STATEMENT)
                && loop.entrance().exit().equals(new Exit.Jump(top))
                && flow.predecessors(top).size() == 2
                && loop.last().exit() instanceof Exit.Branch test
                && test.ifTrue() == top;
    }

    private static Optional<InnerLoop> unrolled(InnerLoop loop, Liveness liveness, Names names) {
        var test = (Exit.Branch) loop.last().exit();
        if (!(test.left() instanceof Read read)
                || read.local().pinned()
                || loop.instructions()
                                .filter(each -> Effects.mayChange(each, read))
                                .count()
                        != 1) {
            return Optional.empty();
        }
        Local counter = read.local();
        List<Expr> values = values(loop, counter, test);
        if (values.isEmpty() || !readsTable(loop, counter, values.get(0))) {
            return Optional.empty();
        }
        var turns = new ArrayList<Block>();
        int next = test.ifFalse();
        BitSet shared = shared(loop, liveness);
        for (int turn = values.size() - 1; turn >= 0; turn--) {
            var copy = new Renaming(loop.blocks(), names, local -> !shared.get(local.id()) && !local.pinned());
            turns.addAll(
                    0,
                    turn(loop, counter, values.get(turn), next).stream()
                            .map(copy::of)
                            .toList());
            next = turns.get(0).label();
        }
        return Optional.of(new InnerLoop(loop.entrance().withExit(new Exit.Jump(next)), turns));
    }

    /** The counter in each turn; empty if that is unknown, or there are too many. */
    private static List<Expr> values(InnerLoop loop, Local counter, Exit.Branch test) {
        List<Instruction> ending = loop.last().instructions();
        Optional<Expr> start = lastValue(loop.entrance().instructions(), counter);
        Optional<Expr> step = lastValue(ending.subList(Math.max(0, ending.size() - 1), ending.size()), counter);
        if (start.isEmpty() || step.isEmpty()) {
            return List.of();
        }
        var values = new ArrayList<Expr>();
        Expr value = Algebra.simplify(start.get());
        while (values.size() < MOST_TURNS && Algebra.isFixed(value)) {
            values.add(value);
            value = Algebra.simplify(Trees.replace(step.get(), counter, value));
            Optional<Boolean> again = holds(test.relation(), value, test.right());
            if (!again.orElse(false)) {
                return again.isPresent() ? values : List.of();
            }
        }
        return List.of();
    }

    private static Optional<Expr> lastValue(List<Instruction> instructions, Local local) {
        return instructions.stream()
                .filter(instruction -> instruction.result().equals(Optional.of(local)))
                .reduce((earlier, later) -> later)
                .filter(Instruction.Assign.class::isInstance)
                .map(assign -> Algebra.cut(assign.operands().get(0), local.width()));
    }

    private static Optional<Boolean> holds(Relation relation, Expr left, Expr right) {
        if (left instanceof Const a && right instanceof Const b) {
            return Optional.of(relation.holds(a.value(), b.value()));
        }
        return relation == Relation.NOT_EQUAL
                        && left instanceof Expr.Address a
                        && right instanceof Expr.Address b
                        && a.global().equals(b.global())
                ? Optional.of(a.offset() != b.offset())
                : Optional.empty();
    }

    private static boolean readsTable(InnerLoop loop, Local counter, Expr value) {
        return loop.blocks().stream()
                .flatMap(Block::operands)
                .anyMatch(tree -> tree.contains(node ->
                        node instanceof Load && node.reads(counter) && with(node, counter, value) instanceof Const));
    }

    /** The locals that carry a value into a turn or out of the loop. Each turn gets its own copy of the others. */
    private static BitSet shared(InnerLoop loop, Liveness liveness) {
        BitSet shared = liveness.onEntry(loop.first().label());
        loop.blocks().stream()
                .flatMap(block -> block.exit().targets().stream())
                .filter(target -> loop.blocks().stream().noneMatch(block -> block.label() == target))
                .forEach(target -> shared.or(liveness.onEntry(target)));
        return shared;
    }

    private static List<Block> turn(InnerLoop loop, Local counter, Expr value, int next) {
        return loop.blocks().stream()
                .map(block -> block == loop.last() ? block.withExit(new Exit.Jump(next)) : block)
                .map(block -> block.withOperands(tree -> with(tree, counter, value)))
                .toList();
    }

    private static Expr with(Expr tree, Local counter, Expr value) {
        return Algebra.simplify(
                Algebra.simplify(Trees.replace(tree, counter, value)).rewrite(Unroll::entry));
    }

    /** The number that the node loads from a constant table, or else the node. */
    private static Expr entry(Expr node) {
        if (node instanceof Load load
                && load.address() instanceof Expr.Address place
                && place.global().storage() == Global.Storage.CONSTANT
                && place.global().type().resolved() instanceof ArrayType table
                && table.element().size() == load.width().size()
                && place.global().initial() instanceof Value.Parts entries) {
            int index = place.offset() / load.width().size();
            if (place.offset() >= 0
                    && index < entries.parts().size()
                    && entries.parts().get(index) instanceof Value.Scalar entry) {
                return new Const((int) entry.number() & load.width().mask());
            }
        }
        return node;
    }
}
