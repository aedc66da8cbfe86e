package org.sandtable.compiler.m6809;

import static org.sandtable.compiler.m6809.Register.NONE;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sandtable.compiler.assembly.ExactMarks;
import org.sandtable.compiler.assembly.Item;
import org.sandtable.compiler.codegen.Interference;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Local;

/** Takes one function from the intermediate form to finished instructions. */
final class FunctionCompiler {
    private final Function function;
    private final Register result;

    private FunctionCompiler(Function function) {
        this.function = function;
        result = function.result().map(Register::accumulator).orElse(NONE);
    }

    static Piece compile(Function function, Map<String, Linkage> callees) {
        return new FunctionCompiler(function).compile(callees);
    }

    private Piece compile(Map<String, Linkage> callees) {
        var graph = new Interference(function);
        var registers = new IndexRegisters(function, graph, callees);
        var selection = Selector.select(function, registers, callees);
        var context = new Flow.Context(function.name(), result, new LinkedHashMap<>(registers.homes()));
        leaveInRegisters(selection, context);
        List<Item> code = ExactMarks.separate(polish(selection.code(), context), new Step(Operation.NOP));

        Map<Local, Register> passedIn = registers.passedIn();
        var linkage = new Linkage(
                function.name(), function.parameters(), passedIn, Linkage.clobberedBy(code), tested(code), stack(code));
        return new Piece(linkage, code, Frame.shared(graph, inMemory(code, context, passedIn), context.homes()));
    }

    private static List<Item> polish(List<Item> selected, Flow.Context context) {
        List<Item> before;
        List<Item> code = selected;
        do {
            before = code;
            code = DeadCode.remove(code, context);
            code = Jumps.tidy(code);
            code = Peephole.improve(code, context);
            code = Tails.merge(code);
        } while (!code.equals(before));
        return code;
    }

    /** A value that the code only ever takes from a register gets no cell just so that a mark can see it. */
    private static void leaveInRegisters(Selector.Selection selection, Flow.Context context) {
        Set<Local> fetched = selection.code().stream()
                .filter(item -> item instanceof Step step && step.readsMemory())
                .flatMap(item -> context.cellOf(item).stream())
                .collect(Collectors.toSet());
        selection.heldAtMarks().forEach((local, holders) -> {
            if (!local.pinned() && !fetched.contains(local) && !holders.isEmpty()) {
                context.homes().putIfAbsent(local, holders.get(0));
            }
        });
    }

    private Set<Local> inMemory(List<Item> code, Flow.Context context, Map<Local, Register> passedIn) {
        var locals = new HashSet<>(function.parameters());
        locals.removeAll(passedIn.keySet());
        code.forEach(item -> context.cellOf(item).ifPresent(locals::add));
        return locals;
    }

    /** The result's register if every return leaves the flags set by it, so that callers need not test it. */
    private Register tested(List<Item> code) {
        boolean always = IntStream.range(0, code.size())
                .filter(index -> Jumps.isReturn(code.get(index)))
                .allMatch(index -> index > 0 && code.get(index - 1) instanceof Action last && last.tests(result));
        return always ? result : NONE;
    }

    /** Nothing stays pushed from one block to the next, so the instructions can be taken in order. */
    private static int stack(List<Item> code) {
        int pushed = 0;
        int most = 0;
        for (Item item : code) {
            pushed += item instanceof Step step ? step.pushes() : 0;
            most = Math.max(
                    most, pushed + (item instanceof Call call ? call.callee().stack() : 0));
        }
        return Linkage.RETURN_ADDRESS + most;
    }
}
