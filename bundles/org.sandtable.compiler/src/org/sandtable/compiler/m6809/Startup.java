package org.sandtable.compiler.m6809;

import static org.sandtable.compiler.m6809.Register.A;
import static org.sandtable.compiler.m6809.Register.D;
import static org.sandtable.compiler.m6809.Register.DP;
import static org.sandtable.compiler.m6809.Register.NONE;
import static org.sandtable.compiler.m6809.Register.S;
import static org.sandtable.compiler.m6809.Register.X;

import java.util.ArrayList;
import java.util.List;
import org.sandtable.compiler.assembly.Item;
import org.sandtable.compiler.assembly.Term;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Width;
import org.sandtable.compiler.link.Region;

/** The code by which a loader or a host gets into a program. It needs no register set beforehand. */
final class Startup {
    /** The symbols of the top of the stack, and of the words that hold a host's arguments. */
    static final String STACK = "(stack)";

    static final String CELLS = "(arguments)";

    private static final int MASK_IRQ_AND_FIRQ = 0x50;

    private final List<Item> code = new ArrayList<>();

    private Startup() {}

    /** It starts with the loader's way in, which runs the first entry point. */
    static List<Item> code(List<Piece> entries, List<Width> results, List<Region> cleared) {
        var startup = new Startup();
        cleared.forEach(startup::clear);
        for (int i = 0; i < entries.size(); i++) {
            startup.entry(entries.get(i).linkage(), results.get(i));
        }
        startup.code.add(0, new Step(Operation.ORCC, NONE, Operand.immediate(MASK_IRQ_AND_FIRQ)));
        return startup.code;
    }

    static String startOf(String entry) {
        return "call " + entry;
    }

    static String endOf(String entry) {
        return "after " + entry;
    }

    private void clear(Region region) {
        String loop = "clear" + code.size();
        add(Operation.LD, X, Operand.immediate(region.start()));
        code.add(new Item.Label(loop));
        add(Operation.CLR, NONE, new Operand.Stepping(X, 1));
        add(Operation.CMP, X, Operand.immediate(region.end() & 0xFFFF));
        code.add(new Jump(Condition.BNE, loop));
    }

    private void entry(Linkage callee, Width result) {
        code.add(new Item.Label(startOf(callee.name())));
        add(Operation.ORCC, NONE, Operand.immediate(MASK_IRQ_AND_FIRQ));
        add(Operation.LD, S, new Operand.Immediate(new Term.Symbol(STACK)));
        add(Operation.LD, D, new Operand.Immediate(new Term.Symbol(Operand.DIRECT_PAGE)));
        code.add(Step.transfer(A, DP));
        for (Local parameter : callee.parameters()) {
            if (!callee.passedIn().containsKey(parameter)) {
                Register accumulator = Register.accumulator(parameter.width());
                add(Operation.LD, accumulator, argument(callee, parameter));
                add(Operation.ST, accumulator, new Operand.Cell(callee.name(), parameter));
            }
        }
        callee.passedIn().forEach((parameter, register) -> add(Operation.LD, register, argument(callee, parameter)));
        code.add(new Call(callee));
        if (result == Width.BYTE) {
            add(Operation.CLR, A, Operand.EMPTY);
        }
        add(Operation.ST, D, Operand.absolute(new Term.Symbol(CELLS)));
        code.add(new Item.Label(endOf(callee.name())));
        code.add(new Jump(Condition.BRA, endOf(callee.name())));
    }

    private static Operand argument(Linkage callee, Local parameter) {
        int end = Width.WORD.size() * (callee.parameters().indexOf(parameter) + 1);
        return Operand.absolute(new Term.Symbol(CELLS, end - parameter.width().size()));
    }

    private void add(Operation operation, Register register, Operand operand) {
        code.add(new Step(operation, register, operand));
    }
}
