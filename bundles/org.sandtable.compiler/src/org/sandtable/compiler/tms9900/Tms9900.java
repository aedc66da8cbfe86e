package org.sandtable.compiler.tms9900;

import static org.sandtable.compiler.tms9900.Opcode.NOP;

import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.sandtable.compiler.assembly.ExactMarks;
import org.sandtable.compiler.ir.Callable;
import org.sandtable.compiler.ir.CalleesFirst;
import org.sandtable.compiler.ir.Function;
import org.sandtable.compiler.ir.Memo;
import org.sandtable.compiler.ir.Program;
import org.sandtable.compiler.ir.Routine;
import org.sandtable.compiler.link.LinkException;
import org.sandtable.compiler.link.ObjectCode;
import org.sandtable.compiler.link.Region;

/** Compiles a program for the TI-99/4A. */
public final class Tms9900 {
    private Tms9900() {}

    /**
     * @param memory where code and data may go; the scratchpad is used besides
     * @throws LinkException for a fault in an {@code asm fun}
     */
    public static ObjectCode compile(Program program, List<Region> memory) throws LinkException {
        return compile(program, memory, new Memo());
    }

    public static ObjectCode compile(Program program, List<Region> memory, Memo memo) throws LinkException {
        List<Compiled> all =
                CalleesFirst.map(program, LinkException.class, (callable, callees) -> compile(callable, callees, memo));
        var linkages = new HashMap<String, Linkage>();
        var code = new ArrayList<Unit>();
        for (Compiled compiled : all) {
            linkages.put(compiled.unit().name(), compiled.linkage());
            code.add(compiled.unit());
        }
        code.replaceAll(unit -> unit.withItems(ExactMarks.separate(unit.items(), new Operation(NOP))));

        var units = new ArrayList<>(Gates.expand(code));
        units.addAll(Division.unitFor(code));
        String main = program.entryPoints().get(0);
        units.add(Entries.start(main, linkages.get(main), memory));
        program.entryPoints().forEach(name -> units.add(Entries.entry(name, linkages.get(name))));
        return new Linker(program, memory, units, slotsUsed(linkages.values()));
    }

    /** A caller knows where its callees' parameters are, and what they leave alone. */
    private static Compiled compile(Callable callable, Map<String, Compiled> callees, Memo memo) throws LinkException {
        Map<String, Linkage> linkages = Map.copyOf(Maps.transformValues(callees, Compiled::linkage));
        return callable instanceof Function function
                ? memo.get(Compiled.class, function, linkages, () -> FunctionCompiler.compile(function, linkages))
                : RoutineCompiler.compile((Routine) callable, linkages);
    }

    private static int slotsUsed(Collection<Linkage> linkages) {
        return linkages.stream()
                .flatMap(linkage -> linkage.clobbered().stream())
                .mapToInt(slot -> slot.index() + 1)
                .reduce(0, Math::max);
    }
}
