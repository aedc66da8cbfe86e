package org.sandtable.compiler.optimise;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Binary;
import org.sandtable.compiler.ir.Expr.Load;
import org.sandtable.compiler.ir.Expr.Read;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Instruction;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Width;

/** Works out before an inner loop what is the same in every turn. Loads stay, as a test may be guarding them. */
final class Hoist implements Pass {
    @Override
    public Function apply(Function function) {
        var names = new Names(function);
        return InnerLoop.changeAll(function, loop -> invariants(loop)
                        .max(Comparator.comparingInt(Trees::size))
                        .map(tree -> hoisted(loop, tree, names)))
                .map(this::apply)
                .orElse(function);
    }

    private static Stream<Expr> invariants(InnerLoop loop) {
        var nodes = new ArrayList<Expr>();
        for (Block block : loop.blocks()) {
            block.instructions().stream()
                    .filter(instruction -> !(instruction instanceof Mark))
                    .forEach(instruction -> instruction.operands().forEach(tree -> tree.forEachNode(nodes::add)));
            block.exit().operands().forEach(tree -> tree.forEachNode(nodes::add));
        }
        return nodes.stream()
                .filter(node -> node instanceof Binary binary && !Algebra.hasOffset(binary))
                .filter(node -> !node.contains(Load.class::isInstance) && loop.keeps(node));
    }

    private static InnerLoop hoisted(InnerLoop loop, Expr tree, Names names) {
        Local local = names.temporary(tree.max() <= Width.BYTE.mask() ? Width.BYTE : Width.WORD);
        UnaryOperator<Expr> shorten = operand -> operand.rewrite(node -> node.equals(tree) ? new Read(local) : node);
        var instructions = new ArrayList<>(loop.entrance().instructions());
        int place = placeFor(tree, instructions);
        instructions.subList(place, instructions.size()).replaceAll(each -> each.withOperands(shorten));
        instructions.add(place, new Instruction.Assign(local, tree));
        var entrance =
                new Block(loop.entrance().label(), instructions, loop.entrance().exit());
        return new InnerLoop(
                entrance,
                loop.blocks().stream().map(block -> block.withOperands(shorten)).toList());
    }

    /** At the end, unless an instruction on the way there can use the value too. */
    private static int placeFor(Expr tree, List<Instruction> instructions) {
        int place = instructions.size();
        for (int i = place - 1; i >= 0 && !Effects.mayChange(instructions.get(i), tree); i--) {
            if (instructions.get(i).operands().stream().anyMatch(operand -> operand.contains(tree::equals))) {
                place = i;
            }
        }
        return place;
    }
}
