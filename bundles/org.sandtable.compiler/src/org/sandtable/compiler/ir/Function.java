package org.sandtable.compiler.ir;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A compiled function. Its blocks stand in the order in which they are best laid out, the entry first; nothing jumps to
 * the entry. A local is written on every path before it is read.
 */
public record Function(
        String name, Position position, List<Local> parameters, Optional<Width> result, List<Block> blocks)
        implements Callable, Shift.Follower<Function> {
    public Function withBlocks(List<Block> changed) {
        return new Function(name, position, parameters, result, List.copyOf(changed));
    }

    public Function withEachBlock(UnaryOperator<Block> change) {
        return withBlocks(blocks.stream().map(change).toList());
    }

    public Function withEachInstruction(UnaryOperator<Instruction> change) {
        return withEachBlock(block -> new Block(
                block.label(), block.instructions().stream().map(change).toList(), block.exit()));
    }

    public Function withoutUnreachable() {
        Map<Integer, Exit> exits = blocks.stream().collect(Collectors.toMap(Block::label, Block::exit));
        var reached = new HashSet<>(List.of(blocks.get(0).label()));
        var waiting = new ArrayDeque<>(reached);
        while (!waiting.isEmpty()) {
            exits.get(waiting.pop()).targets().stream().filter(reached::add).forEach(waiting::push);
        }
        return withBlocks(
                blocks.stream().filter(block -> reached.contains(block.label())).toList());
    }

    @Override
    public Function shifted(Shift shift) {
        var moved = new ArrayList<Block>(blocks.size());
        for (Block block : blocks) {
            var instructions = new ArrayList<>(block.instructions());
            instructions.replaceAll(each -> each instanceof Mark mark ? shift.apply(mark) : each);
            moved.add(new Block(block.label(), instructions, block.exit()));
        }
        return new Function(name, shift.apply(position), parameters, result, moved);
    }

    public Stream<Instruction> instructions() {
        return blocks.stream().flatMap(block -> block.instructions().stream());
    }

    public Stream<Instruction.Call> calls() {
        return instructions().filter(Instruction.Call.class::isInstance).map(Instruction.Call.class::cast);
    }

    /** The parameters, then the other locals in the order in which they are first written. */
    public Set<Local> locals() {
        var locals = new LinkedHashSet<>(parameters);
        instructions().forEach(instruction -> instruction.result().ifPresent(locals::add));
        return locals;
    }

    @Override
    public Set<String> callees() {
        return calls().map(Instruction.Call::callee).collect(Collectors.toCollection(LinkedHashSet::new));
    }

    @Override
    public Set<Global> globals() {
        var globals = new LinkedHashSet<Global>();
        Consumer<Expr> note = tree -> tree.forEachNode(node -> {
            if (node instanceof Expr.Address address) {
                globals.add(address.global());
            }
        });
        for (Block block : blocks) {
            block.instructions().forEach(instruction -> instruction.operands().forEach(note));
            block.exit().operands().forEach(note);
        }
        return globals;
    }

    /** The globals that are this function's own. */
    public List<Global> frame() {
        return globals().stream()
                .filter(global -> global.storage() == Global.Storage.FRAME)
                .toList();
    }

    @Override
    public String toString() {
        return blocks.stream()
                .map(Block::toString)
                .collect(Collectors.joining("", "fun " + name + parameters + "\n", ""));
    }
}
