package org.sandtable.compiler.lower;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Exit;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Instruction;
import org.sandtable.compiler.ir.Relation;

/** A function's blocks as they are written, in the order of the source. */
final class Blocks {
    private final Map<Integer, Block> finished = new LinkedHashMap<>();
    private List<Instruction> instructions = new ArrayList<>();
    private int current;
    private int labels = 1;

    int newLabel() {
        return labels++;
    }

    void add(Instruction instruction) {
        instructions.add(instruction);
    }

    /** What is added between this and the next {@link #start} cannot be reached. */
    void end(Exit exit) {
        close(exit, newLabel());
    }

    void jump(int label) {
        end(new Exit.Jump(label));
    }

    void branch(Relation relation, Expr left, Expr right, int ifTrue, int ifFalse) {
        if (left instanceof Expr.Const a && right instanceof Expr.Const b) {
            jump(relation.holds(a.value(), b.value()) ? ifTrue : ifFalse);
        } else {
            end(new Exit.Branch(relation, left, right, ifTrue, ifFalse));
        }
    }

    /** Goes on if the relation holds. */
    void require(Relation relation, Expr left, Expr right, int otherwise) {
        int next = newLabel();
        branch(relation, left, right, next, otherwise);
        start(next);
    }

    /** The code so far runs on into the label. */
    void start(int label) {
        close(new Exit.Jump(label), label);
    }

    private void close(Exit exit, int next) {
        finished.put(current, new Block(current, List.copyOf(instructions), exit));
        instructions = new ArrayList<>();
        current = next;
    }

    List<Block> finished() {
        return List.copyOf(finished.values());
    }
}
