package org.sandtable.compiler.m6809;

import static org.sandtable.compiler.m6809.Register.NONE;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sandtable.compiler.assembly.Item;
import org.sandtable.compiler.assembly.Term;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Routine;
import org.sandtable.compiler.link.LinkException;

/** Assembles an {@code asm fun}. Its parameters arrive in cells, and it may fall off its end. */
final class RoutineCompiler {
    /** What it may put on the stack, apart from its calls of other {@code asm fun}s. */
    private static final int OWN_STACK = 32;

    private RoutineCompiler() {}

    static Piece compile(Routine routine, Map<String, Linkage> callees) throws LinkException {
        var placeholders = new HashMap<String, Term>();
        routine.variables().forEach((name, global) -> placeholders.put(name, new Term.Symbol(global.name())));
        routine.routines().forEach((name, fullName) -> placeholders.put(name, new Term.Symbol(fullName)));
        for (Local parameter : routine.parameters()) {
            placeholders.put(parameter.name(), new Term.Symbol(new Operand.Cell(routine.name(), parameter).symbol()));
        }
        List<Item> code = Assembler.read(routine.source(), routine.position(), placeholders);
        if (code.isEmpty() || !Jumps.isReturn(code.get(code.size() - 1))) {
            code.add(new Step(Operation.RTS));
        }

        Set<Register> clobbered = Linkage.clobberedBy(code);
        if (code.stream().anyMatch(RoutineCompiler::mayLeave)) {
            clobbered.addAll(IndexRegisters.HOMES);
        }
        int calls = 0;
        for (String callee : routine.callees()) {
            clobbered.addAll(callees.get(callee).clobbered());
            calls = Math.max(calls, callees.get(callee).stack());
        }
        int stack = Linkage.RETURN_ADDRESS + OWN_STACK + calls;
        var linkage = new Linkage(routine.name(), routine.parameters(), Map.of(), clobbered, NONE, stack);
        return new Piece(linkage, code, Frame.of(routine.parameters()));
    }

    /** Whether it may run code that the compiler cannot see, such as the firmware's. */
    private static boolean mayLeave(Item item) {
        return item instanceof Step step
                && EnumSet.of(Operation.JSR, Operation.JMP, Operation.SWI, Operation.SWI2, Operation.SWI3)
                        .contains(step.operation());
    }
}
