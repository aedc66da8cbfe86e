package org.sandtable.compiler.tms9900;

import static org.sandtable.compiler.ir.Width.BYTE;
import static org.sandtable.compiler.ir.Width.WORD;
import static org.sandtable.compiler.tms9900.Opcode.BLWP;
import static org.sandtable.compiler.tms9900.Opcode.CLR;
import static org.sandtable.compiler.tms9900.Opcode.INC;
import static org.sandtable.compiler.tms9900.Opcode.JMP;
import static org.sandtable.compiler.tms9900.Opcode.LI;
import static org.sandtable.compiler.tms9900.Opcode.LIMI;
import static org.sandtable.compiler.tms9900.Opcode.SB;
import static org.sandtable.compiler.tms9900.Opcode.SWPB;
import static org.sandtable.compiler.tms9900.Register.R1;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sandtable.compiler.assembly.Item;
import org.sandtable.compiler.assembly.Term;
import org.sandtable.compiler.ir.Relation;
import org.sandtable.compiler.link.Region;
import org.sandtable.compiler.tms9900.Operand.Immediate;
import org.sandtable.compiler.tms9900.Operand.Memory;

/** The code by which a loader starts a program, and a host calls its entry points. */
final class Entries {
    static final String START = "start";

    /** The label of the words in which a host passes arguments and finds the result. */
    static final String CELLS = "arguments";

    private static final int INTERRUPT_HOOK = 0x83C4;

    private Entries() {}

    static String nameOf(String entryPoint) {
        return entryPoint + "/entry";
    }

    /** Symbols for the part of a region that must be cleared, which is known only when all has been placed. */
    static Map<String, Integer> symbols(List<Region> memory, List<Region> cleared) {
        var symbols = new HashMap<String, Integer>();
        for (int i = 0; i < memory.size(); i++) {
            int end = memory.get(i).end();
            int size = cleared.stream()
                    .filter(part -> part.end() == end)
                    .mapToInt(Region::size)
                    .sum();
            symbols.put(clearedSize(i), size);
        }
        return symbols;
    }

    /** Clears the variables, runs the function, and goes back to the console's title screen. */
    static Unit start(String name, Linkage main, List<Region> memory) {
        var code = new Emitter();
        code.add(LIMI, new Immediate(0));
        code.add(Slot.enter(main.workspace()));
        for (int i = 0; i < memory.size(); i++) {
            String again = code.newLabel();
            String done = code.newLabel();
            code.add(
                    LI,
                    R1,
                    new Immediate(new Term.Operation(
                            Term.Operator.SUBTRACT, new Term.Literal(0), new Term.Symbol(clearedSize(i)))));
            code.add(new Jump(Relation.EQUAL, done));
            code.add(new Item.Label(again));
            var variable = new Memory(new Term.Literal(memory.get(i).end() & 0xFFFF), Optional.of(R1));
            code.add(SB, variable, variable);
            code.add(INC, R1);
            code.add(new Jump(Relation.NOT_EQUAL, again));
            code.add(new Item.Label(done));
        }
        code.add(Operation.call(name));
        code.add(CLR, new Memory(new Term.Literal(INTERRUPT_HOOK)));
        code.add(BLWP, new Memory(new Term.Literal(0)));
        return new Unit(START, code.items());
    }

    /** Its last instruction is where the host stops, and waits there for ever if it does not. */
    static Unit entry(String name, Linkage callee) {
        var code = new Emitter();
        code.add(Slot.enter(callee.workspace()));
        for (int i = 0; i < callee.parameters().size(); i++) {
            Linkage.Parameter parameter = callee.parameters().get(i);
            Operand home = parameter.slot().from(callee.workspace());
            code.move(WORD, cell(i), home);
            if (parameter.location().form() == BYTE) {
                code.add(SWPB, home);
            } else if (parameter.width() == BYTE) {
                code.add(SB, home, home);
            }
        }
        code.add(Operation.call(name));
        callee.result().ifPresent(result -> code.move(WORD, result.slot().from(callee.workspace()), cell(0)));
        code.add(JMP, new Immediate(new Term.Here('$')));
        return new Unit(nameOf(name), code.items());
    }

    private static Operand cell(int index) {
        return new Memory(new Term.Symbol(CELLS, 2 * index));
    }

    private static String clearedSize(int region) {
        return "cleared" + region;
    }
}
