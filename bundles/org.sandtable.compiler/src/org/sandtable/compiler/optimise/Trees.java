package org.sandtable.compiler.optimise;

import java.util.List;
import java.util.function.Predicate;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Read;
import org.sandtable.compiler.ir.Instruction;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Mark;

final class Trees {
    private Trees() {}

    static int count(Expr tree, Predicate<Expr> test) {
        int below = tree instanceof Expr.Binary binary
                ? count(binary.left(), test) + count(binary.right(), test)
                : tree instanceof Expr.Load load ? count(load.address(), test) : 0;
        return below + (test.test(tree) ? 1 : 0);
    }

    static int size(Expr tree) {
        return count(tree, node -> true);
    }

    /** A guess at the size of the code: a node counts 1, as does an instruction, a call 2 and a mark nothing. */
    static int size(List<Block> blocks) {
        int size = 0;
        for (Block block : blocks) {
            size += sizeOfAll(block.exit().operands());
            for (Instruction instruction : block.instructions()) {
                int own = instruction instanceof Instruction.Call ? 2 : 1;
                size += instruction instanceof Mark ? 0 : own + sizeOfAll(instruction.operands());
            }
        }
        return size;
    }

    private static int sizeOfAll(List<Expr> trees) {
        return trees.stream().mapToInt(Trees::size).sum();
    }

    static Expr replace(Expr tree, Local local, Expr value) {
        return tree.rewrite(node -> node instanceof Read read && read.local().id() == local.id() ? value : node);
    }
}
