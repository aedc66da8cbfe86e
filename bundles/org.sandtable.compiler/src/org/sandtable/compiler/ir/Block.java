package org.sandtable.compiler.ir;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

public record Block(int label, List<Instruction> instructions, Exit exit) {
    public Block withOperands(UnaryOperator<Expr> change) {
        var changed = instructions.stream()
                .map(instruction -> instruction.withOperands(change))
                .toList();
        return new Block(label, changed, exit.withOperands(change));
    }

    public Block withExit(Exit changed) {
        return new Block(label, instructions, changed);
    }

    /** Every tree in the block, those of its marks and its exit included. */
    public Stream<Expr> operands() {
        return Stream.concat(
                instructions.stream().flatMap(instruction -> instruction.operands().stream()),
                exit.operands().stream());
    }

    @Override
    public String toString() {
        return Stream.concat(instructions.stream(), Stream.of(exit))
                .map(line -> "    " + line + "\n")
                .collect(Collectors.joining("", "L" + label + ":\n", ""));
    }
}
