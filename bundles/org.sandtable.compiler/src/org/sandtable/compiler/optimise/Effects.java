package org.sandtable.compiler.optimise;

import java.util.Optional;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Binary;
import org.sandtable.compiler.ir.Expr.Load;
import org.sandtable.compiler.ir.Expr.Read;
import org.sandtable.compiler.ir.Global;
import org.sandtable.compiler.ir.Instruction;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Op;

/** What an instruction can do to the value of a tree. */
final class Effects {
    private Effects() {}

    /** At a statement, a debugger may change pinned locals and variables in memory. */
    static boolean mayChange(Instruction instruction, Expr tree) {
        if (instruction instanceof Mark mark) {
            return mark.kind() == Mark.Kind.STATEMENT
                    && (tree.contains(node ->
                                    node instanceof Read read && read.local().pinned())
                            || loadsFrom(tree, Optional.empty()));
        }
        return instruction.result().filter(tree::reads).isPresent()
                || instruction.writesMemory() && loadsFrom(tree, written(instruction));
    }

    /** Whether the tree may load from the global, or from any variable if none is named. */
    private static boolean loadsFrom(Expr tree, Optional<Global> written) {
        return tree.contains(node -> node instanceof Load load
                && baseOf(load.address())
                        .map(read -> isVariable(read) && written.orElse(read).equals(read))
                        .orElse(true));
    }

    /** A store, a copy and a clearing all have the address that they write first. */
    private static Optional<Global> written(Instruction instruction) {
        return instruction instanceof Instruction.Call
                ? Optional.empty()
                : baseOf(instruction.operands().get(0));
    }

    /** An address made from a global's stays inside that global. */
    private static Optional<Global> baseOf(Expr address) {
        if (address instanceof Binary sum && sum.op() == Op.ADD) {
            return baseOf(sum.right());
        }
        return address instanceof Expr.Address base ? Optional.of(base.global()) : Optional.empty();
    }

    private static boolean isVariable(Global global) {
        return global.storage() == Global.Storage.VARIABLE || global.storage() == Global.Storage.FRAME;
    }
}
