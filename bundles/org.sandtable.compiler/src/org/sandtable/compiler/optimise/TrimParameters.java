package org.sandtable.compiler.optimise;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Const;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Global;
import org.sandtable.compiler.ir.Instruction;
import org.sandtable.compiler.ir.Liveness;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Program;

/** Drops a parameter that is never read, or that every call gives the same constant or address. */
final class TrimParameters {
    private TrimParameters() {}

    /** Goes from callers to callees, so that a constant travels all the way down. */
    static Program apply(Program program, UnaryOperator<Function> simplify) {
        var functions = new HashMap<String, Function>();
        var callers = new HashMap<String, List<String>>();
        for (Function function : program.functions()) {
            functions.put(function.name(), function);
            function.callees().forEach(callee -> callers.computeIfAbsent(callee, key -> new ArrayList<>())
                    .add(function.name()));
        }
        var order = new ArrayList<>(program.functions());
        Collections.reverse(order);
        order.stream()
                .map(Function::name)
                .filter(name -> !program.entryPoints().contains(name))
                .forEach(name -> {
                    List<Instruction.Call> calls = callers.get(name).stream()
                            .flatMap(caller -> functions.get(caller).calls())
                            .filter(call -> call.callee().equals(name))
                            .toList();
                    Function callee = functions.get(name);
                    var dropped = new BitSet();
                    List<Instruction> settings = settings(callee, calls, dropped);
                    if (!dropped.isEmpty()) {
                        functions.put(name, simplify.apply(without(callee, dropped, settings)));
                        callers.get(name)
                                .forEach(caller ->
                                        functions.put(caller, withoutArguments(functions.get(caller), name, dropped)));
                    }
                });
        return Programs.rebuild(program, function -> functions.get(function.name()));
    }

    /** Notes the parameters that can go, and gives the assignments that take their place. */
    private static List<Instruction> settings(Function callee, List<Instruction.Call> calls, BitSet dropped) {
        BitSet read = new Liveness(callee).onEntry(callee.blocks().get(0).label());
        var settings = new ArrayList<Instruction>();
        for (int i = 0; i < callee.parameters().size(); i++) {
            int index = i;
            Local parameter = callee.parameters().get(i);
            List<Expr> values = calls.stream()
                    .map(call -> call.arguments().get(index))
                    .distinct()
                    .toList();
            if (!read.get(parameter.id())) {
                dropped.set(i);
            } else if (!parameter.pinned() && values.size() == 1 && meansTheSameAnywhere(values.get(0))) {
                dropped.set(i);
                settings.add(new Instruction.Assign(parameter, values.get(0)));
            }
        }
        return settings;
    }

    /** Only its own function may name what is in a frame. */
    private static boolean meansTheSameAnywhere(Expr value) {
        return value instanceof Const
                || value instanceof Expr.Address address && address.global().storage() != Global.Storage.FRAME;
    }

    private static Function without(Function function, BitSet dropped, List<Instruction> settings) {
        var blocks = new ArrayList<>(function.blocks());
        Block entry = blocks.get(0);
        List<Instruction> instructions =
                Stream.concat(settings.stream(), entry.instructions().stream()).toList();
        blocks.set(0, new Block(entry.label(), instructions, entry.exit()));
        return new Function(
                function.name(), function.position(), kept(function.parameters(), dropped), function.result(), blocks);
    }

    private static Function withoutArguments(Function caller, String callee, BitSet dropped) {
        return caller.withEachInstruction(instruction ->
                instruction instanceof Instruction.Call call && call.callee().equals(callee)
                        ? new Instruction.Call(call.result(), callee, kept(call.arguments(), dropped))
                        : instruction);
    }

    private static <T> List<T> kept(List<T> all, BitSet dropped) {
        return IntStream.range(0, all.size())
                .filter(index -> !dropped.get(index))
                .mapToObj(all::get)
                .toList();
    }
}
