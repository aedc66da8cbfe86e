package org.sandtable.compiler.tms9900;

import static org.sandtable.compiler.ir.Width.BYTE;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.sandtable.compiler.codegen.Interference;
import org.sandtable.compiler.codegen.Loops;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Exit;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Const;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Mark;

/** What is known of a function whichever homes its locals get, and so is worked out once. */
final class Survey {
    final Function function;
    final Interference graph;
    final Loops loops;
    final Counters counters;

    /** Whether it calls {@link Division}, which takes R11 in the middle of an expression. */
    final boolean divides;

    /** Whether it returns a byte that is at times a plain 0. Such a result is nearly always tested at once. */
    final boolean givesVerdict;

    /** What its calls may change. */
    final Set<Slot> clobberedByCalls = new HashSet<>();

    private final boolean isLeaf;
    private final Map<String, Linkage> linkages;
    private final Map<Integer, List<BitSet>> live = new HashMap<>();

    Survey(Function function, Map<String, Linkage> linkages) {
        this.function = function;
        this.linkages = linkages;
        graph = new Interference(function);
        loops = new Loops(function);
        counters = new Counters(function);
        divides = function.blocks().stream()
                .flatMap(Survey::evaluated)
                .anyMatch(tree -> tree.contains(Division::isNeededBy));
        isLeaf = !divides && function.callees().isEmpty();
        var returnZero = new Exit.Return(Optional.of(new Const(0)));
        givesVerdict = function.result().equals(Optional.of(BYTE))
                && function.blocks().stream().map(Block::exit).anyMatch(returnZero::equals);
        function.callees().forEach(name -> clobberedByCalls.addAll(callee(name).clobbered()));
        if (divides) {
            clobberedByCalls.addAll(Division.CELLS);
        }
        function.blocks()
                .forEach(block -> live.put(block.label(), graph.liveness().within(block)));
    }

    Linkage callee(String name) {
        return linkages.get(name);
    }

    /** Whether the return address can stay in R11. */
    boolean isLeaf() {
        return isLeaf;
    }

    /** The ids of the locals that are live before one of a block's instructions, or before its exit. */
    BitSet liveBefore(Block block, int index) {
        return live.get(block.label()).get(index);
    }

    private static Stream<Expr> evaluated(Block block) {
        return Stream.concat(
                block.instructions().stream()
                        .filter(instruction -> !(instruction instanceof Mark))
                        .flatMap(instruction -> instruction.operands().stream()),
                block.exit().operands().stream());
    }
}
