package org.sandtable.compiler.m6809;

import static org.sandtable.compiler.m6809.Register.A;
import static org.sandtable.compiler.m6809.Register.B;
import static org.sandtable.compiler.m6809.Register.D;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.sandtable.compiler.assembly.Item;

/** Collects a function's instructions, and forgets the contents of each register that they write. */
final class Emitter {
    private final List<Item> code = new ArrayList<>();
    private Contents contents = new Contents();

    List<Item> code() {
        return code;
    }

    Contents contents() {
        return contents;
    }

    void startBlock(String label, Contents known) {
        code.add(new Item.Label(label));
        contents = known.copy();
    }

    /** A name that no other label of the function has. */
    String newLabel() {
        return "skip" + code.size();
    }

    void add(Item item) {
        code.add(item);
        if (item instanceof Action action) {
            contents.forgetRegisters(action.writes());
        }
    }

    void add(Operation operation, Register register, Operand operand) {
        add(new Step(operation, register, operand));
    }

    void add(Operation operation, Register register) {
        add(operation, register, Operand.EMPTY);
    }

    void repeat(int times, Operation operation, Register register) {
        for (int i = 0; i < times; i++) {
            add(operation, register);
        }
    }

    /**
     * Emits the work, and saves on the stack around it whichever of the registers it turns out to write. So a wrong
     * guess at the best order of evaluation costs a push, but is never a fault.
     */
    void keeping(Collection<Register> kept, Runnable work) {
        int start = code.size();
        Contents before = contents.copy();
        work.run();
        Set<Register> spoiled = Register.parts(kept.toArray(Register[]::new));
        spoiled.retainAll(usedSince(start, false));
        if (!spoiled.isEmpty()) {
            code.add(start, Step.push(spoiled));
            add(Step.pull(spoiled));
            kept.forEach(register -> before.of(register).forEach(value -> contents.remember(register, value)));
        }
    }

    Operand keeping(Register kept, Supplier<Operand> work) {
        var result = new ArrayList<Operand>();
        keeping(List.of(kept), () -> result.add(work.get()));
        return result.get(0);
    }

    /** Makes the store of an accumulator whose address is still to be worked out. A byte waits in A if it can. */
    Step storeOf(Register value, Supplier<Operand> address) {
        int start = code.size();
        Operand operand = keeping(value, address);
        boolean pushed = code.size() > start && code.get(code.size() - 1).equals(Step.pull(Register.parts(B)));
        if (value != B || !pushed || usedSince(start, true).contains(A)) {
            return new Step(Operation.ST, value, operand);
        }
        code.set(start, Step.transfer(B, A));
        code.remove(code.size() - 1);
        contents.forgetRegisters(Register.parts(D));
        return new Step(Operation.ST, A, operand);
    }

    private Set<Register> usedSince(int start, boolean readsToo) {
        Set<Register> used = Register.parts();
        for (Item item : code.subList(start, code.size())) {
            if (item instanceof Action action) {
                used.addAll(action.writes());
                used.addAll(readsToo ? action.reads() : Set.of());
            }
        }
        return used;
    }
}
