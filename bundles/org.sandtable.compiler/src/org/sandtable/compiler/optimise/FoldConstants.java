package org.sandtable.compiler.optimise;

import static org.sandtable.compiler.ir.Width.WORD;

import java.util.List;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Exit;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Const;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Instruction;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Op;

/** Simplifies every tree and branch, and drops the checks that cannot fail. */
final class FoldConstants implements Pass {
    @Override
    public Function apply(Function function) {
        return function.withEachBlock(given -> {
            Block block = given.withOperands(Algebra::simplify);
            List<Instruction> instructions = block.instructions().stream()
                    .filter(instruction -> !(instruction instanceof Mark mark && cannotFail(mark)))
                    .map(FoldConstants::withoutMasks)
                    .toList();
            return new Block(block.label(), instructions, fold(block.exit(), function));
        });
    }

    private static Exit fold(Exit exit, Function function) {
        if (exit instanceof Exit.Return) {
            return exit.withOperands(
                    value -> Algebra.uncut(value, function.result().orElseThrow()));
        }
        return exit instanceof Exit.Branch branch ? Branches.simplify(branch) : exit;
    }

    /** Writing a byte keeps the low 8 bits anyway. */
    private static Instruction withoutMasks(Instruction instruction) {
        if (instruction instanceof Instruction.Assign assign) {
            return assign.withOperands(
                    value -> Algebra.uncut(value, assign.target().width()));
        }
        return instruction instanceof Instruction.Store store
                ? new Instruction.Store(store.width(), store.address(), Algebra.uncut(store.value(), store.width()))
                : instruction;
    }

    private static boolean cannotFail(Mark mark) {
        List<Expr> operands = mark.operands();
        return switch (mark.kind()) {
            case BOUNDS -> operands.get(0).max() < least(operands.get(1));
            case DIVISOR -> least(operands.get(0)) > 0;
            default -> false;
        };
    }

    /** A bound that the value, taken as unsigned, never falls below. */
    private static int least(Expr tree) {
        return tree instanceof Const number
                ? number.value()
                : Algebra.withConstant(Op.ADD, tree)
                        .filter(sum -> sum.max() < WORD.mask())
                        .map(sum -> sum.right().max())
                        .orElse(0);
    }
}
