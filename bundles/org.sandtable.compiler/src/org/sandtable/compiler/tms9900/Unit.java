package org.sandtable.compiler.tms9900;

import static org.sandtable.compiler.tms9900.Register.R11;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.sandtable.compiler.assembly.Item;
import org.sandtable.compiler.ir.Local;

/**
 * A piece of code that is placed in memory as a whole, with labels of its own.
 *
 * @param returnAddress the slot that holds it while the code runs
 */
record Unit(String name, List<Item> items, Map<Local, Location> homes, Slot returnAddress) {
    /** Code in the first workspace that has no locals. */
    Unit(String name, List<Item> items) {
        this(name, items, Map.of(), Slot.of(0, R11));
    }

    Unit withItems(List<Item> changed) {
        return new Unit(name, changed, homes, returnAddress);
    }

    Stream<Operation> operations() {
        return items.stream().filter(Operation.class::isInstance).map(Operation.class::cast);
    }

    Stream<Operand> operands() {
        return operations().flatMap(operation -> operation.operands().stream());
    }

    Stream<Call> calls() {
        return items.stream().filter(Call.class::isInstance).map(Call.class::cast);
    }

    /** The registers that the code names, if it runs in the workspace, and the one that a call to it takes. */
    Stream<Slot> registers(int workspace) {
        return Stream.concat(operations().flatMap(Operation::registers), Stream.of(R11))
                .map(register -> Slot.of(workspace, register));
    }
}
