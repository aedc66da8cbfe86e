package org.sandtable.compiler.tms9900;

import static org.sandtable.compiler.ir.Width.WORD;
import static org.sandtable.compiler.tms9900.Opcode.RT;
import static org.sandtable.compiler.tms9900.Register.R0;
import static org.sandtable.compiler.tms9900.Register.R2;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.sandtable.compiler.assembly.Item;
import org.sandtable.compiler.assembly.Term;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Routine;
import org.sandtable.compiler.link.LinkException;
import org.sandtable.compiler.tms9900.Operand.Memory;

/** Assembles an {@code asm fun}. It runs in the first workspace, takes words from R2 up, and answers in R0. */
final class RoutineCompiler {
    private RoutineCompiler() {}

    static Compiled compile(Routine routine, Map<String, Linkage> linkages) throws LinkException {
        var addresses = new HashMap<String, Term>();
        routine.variables().forEach((name, global) -> addresses.put(name, new Term.Symbol(global.name())));
        routine.routines().forEach((name, fullName) -> addresses.put(name, new Term.Symbol(fullName)));
        var registers = new HashMap<String, Register>();
        var parameters = new ArrayList<Linkage.Parameter>();
        for (Local parameter : routine.parameters()) {
            var register = new Register(R2.number() + parameters.size());
            registers.put(parameter.name(), register);
            parameters.add(new Linkage.Parameter(new Location(Slot.of(0, register), WORD), parameter.width()));
        }
        var items = new ArrayList<>(new Assembler(addresses, registers).read(routine.source(), routine.position()));
        if (canRunOffTheEnd(items)) {
            items.addAll(List.of(Assembler.EVEN, new Operation(RT)));
        }
        var unit = new Unit(routine.name(), items);
        Set<Slot> clobbered = unit.registers(0).collect(Collectors.toCollection(HashSet::new));
        unit.operands().flatMap(operand -> slotNamedBy(operand).stream()).forEach(clobbered::add);
        parameters.forEach(parameter -> clobbered.add(parameter.slot()));
        routine.callees()
                .forEach(callee -> clobbered.addAll(linkages.get(callee).clobbered()));
        var result = routine.result().map(width -> new Linkage.Result(Slot.of(0, R0), WORD));
        return new Compiled(unit, new Linkage(0, parameters, result, clobbered, false));
    }

    private static boolean canRunOffTheEnd(List<Item> items) {
        return items.isEmpty() || !(items.get(items.size() - 1) instanceof Operation last && last.leaves());
    }

    /** A register may also be reached by its address. */
    private static Optional<Slot> slotNamedBy(Operand operand) {
        return operand instanceof Memory memory && memory.address() instanceof Term.Literal address
                ? Slot.at(address.number())
                : Optional.empty();
    }
}
