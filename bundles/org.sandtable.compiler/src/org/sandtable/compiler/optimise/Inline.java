package org.sandtable.compiler.optimise;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Exit;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Instruction;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.ir.Program;

/** Puts a function's body in place of a call, where that should make the program smaller. Sizes count tree nodes. */
final class Inline {
    /** A body of this size, beyond the reading of its parameters, is hardly bigger than a call, and quicker. */
    private static final int CALL_SIZE = 7;

    /** A bigger function that is called once stays apart, with registers and short jumps of its own. */
    private static final int LARGEST_CALLEE = 200;

    /** The JVM never compiles a huge method to native code. */
    private static final int LARGEST_CALLER = 400;

    private final List<Block> blocks = new ArrayList<>();
    private final Names names;

    private Inline(Function caller) {
        names = new Names(caller);
    }

    /** Goes from callees to callers, so that each body is as small as it gets before it is judged. */
    static Program apply(Program program, UnaryOperator<Function> simplify) {
        Map<String, Long> uses = Stream.concat(
                        program.entryPoints().stream(),
                        program.functions().stream().flatMap(Function::calls).map(Instruction.Call::callee))
                .collect(Collectors.groupingBy(name -> name, Collectors.counting()));
        var movable = new ConcurrentHashMap<String, Function>();
        return Programs.rebuildInParallel(program, caller -> {
            Map<String, Function> chosen = choose(caller, movable, uses);
            Function result = simplify.apply(new Inline(caller).expand(caller, chosen));
            if (canMove(result)) {
                movable.put(result.name(), result);
            }
            return result;
        });
    }

    private static Map<String, Function> choose(
            Function caller, Map<String, Function> movable, Map<String, Long> uses) {
        var chosen = new HashMap<String, Function>();
        int room = LARGEST_CALLER - Trees.size(caller.blocks());
        for (Function callee : caller.callees().stream()
                .map(movable::get)
                .filter(Objects::nonNull)
                .toList()) {
            int size = Trees.size(callee.blocks());
            if (size <= CALL_SIZE + callee.parameters().size()
                    || uses.get(callee.name()) == 1 && size <= Math.min(LARGEST_CALLEE, room)) {
                chosen.put(callee.name(), callee);
                room -= size;
            }
        }
        return chosen;
    }

    /** A debugger must find an opponent's functions on the call stack, and a frame belongs to one function. */
    private static boolean canMove(Function function) {
        return function.frame().isEmpty()
                && function.instructions()
                        .noneMatch(each -> each instanceof Mark mark && mark.kind() == Mark.Kind.STATEMENT);
    }

    private Function expand(Function caller, Map<String, Function> chosen) {
        for (Block block : caller.blocks()) {
            int label = block.label();
            var instructions = new ArrayList<Instruction>();
            for (Instruction instruction : block.instructions()) {
                if (instruction instanceof Instruction.Call call && chosen.containsKey(call.callee())) {
                    label = insert(call, chosen.get(call.callee()), label, instructions);
                    instructions = new ArrayList<>();
                } else {
                    instructions.add(instruction);
                }
            }
            blocks.add(new Block(label, instructions, block.exit()));
        }
        return caller.withBlocks(blocks);
    }

    /** Ends the caller's block so far, adds a copy of the callee, and gives the label at which the caller goes on. */
    private int insert(Instruction.Call call, Function callee, int label, List<Instruction> before) {
        int after = names.label();
        var copy = new Renaming(callee.blocks(), names, local -> true);
        for (int i = 0; i < callee.parameters().size(); i++) {
            before.add(new Instruction.Assign(
                    copy.of(callee.parameters().get(i)), call.arguments().get(i)));
        }
        blocks.add(new Block(
                label, before, new Exit.Jump(copy.of(callee.blocks().get(0).label()))));
        callee.blocks().forEach(block -> blocks.add(returningTo(after, call, copy.of(block))));
        return after;
    }

    private static Block returningTo(int after, Instruction.Call call, Block block) {
        if (!(block.exit() instanceof Exit.Return leave)) {
            return block;
        }
        var instructions = new ArrayList<>(block.instructions());
        call.result()
                .ifPresent(result -> instructions.add(
                        new Instruction.Assign(result, leave.value().orElseThrow())));
        return new Block(block.label(), instructions, new Exit.Jump(after));
    }
}
