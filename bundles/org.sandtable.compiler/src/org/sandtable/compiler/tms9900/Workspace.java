package org.sandtable.compiler.tms9900;

import static org.sandtable.compiler.ir.Width.WORD;
import static org.sandtable.compiler.tms9900.Register.R1;
import static org.sandtable.compiler.tms9900.Register.R11;

import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Binary;
import org.sandtable.compiler.ir.Expr.Load;
import org.sandtable.compiler.ir.Expr.Read;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.ir.Width;

/** Where values are while one instruction of the IR is turned into code, and which registers it may borrow. */
final class Workspace {
    private final Allocation allocation;
    private final Map<Integer, Location> locations = new HashMap<>();
    private final List<Register> spares;
    private final BitSet busy = new BitSet();
    private final BitSet expendable = new BitSet();
    private int pairsToCome;
    private boolean ranOut;

    Workspace(Survey survey, Allocation allocation) {
        this.allocation = allocation;
        allocation.homes().forEach((local, location) -> locations.put(local.id(), location));
        Set<Slot> changedAnyway = new HashSet<>(survey.clobberedByCalls);
        changedAnyway.addAll(List.of(slot(R1), slot(R11)));
        allocation.homes().values().forEach(location -> changedAnyway.add(location.slot()));
        spares = IntStream.range(1, Register.COUNT)
                .mapToObj(Register::new)
                .filter(register -> !slot(register).equals(allocation.link()))
                .filter(register -> !survey.divides || !register.equals(R11))
                .sorted(Comparator.comparing(register -> !changedAnyway.contains(slot(register))))
                .toList();
    }

    /** Starts an instruction with these operands, given the ids of the locals that are needed up to it and beyond. */
    void begin(List<Expr> operands, BitSet liveBefore, BitSet liveAfter) {
        busy.clear();
        expendable.clear();
        liveBefore.stream().forEach(id -> hold(operand(locations.get(id).slot())));
        var seen = new BitSet();
        operands.forEach(tree -> tree.forEachLocal(local -> {
            if (operand(local) instanceof Register register) {
                expendable.set(register.number(), !seen.get(register.number()) && !liveAfter.get(local.id()));
                seen.set(register.number());
            }
        }));
        pairsToCome = operands.stream().mapToInt(Shapes::pairsIn).sum();
    }

    /** R1 is lent only to the tree that has the instruction's last multiplications and divisions. */
    void pairDone() {
        pairsToCome--;
    }

    Slot slot(Register register) {
        return Slot.of(allocation.workspace(), register);
    }

    Operand operand(Slot slot) {
        return slot.from(allocation.workspace());
    }

    Operand operand(Local local) {
        return operand(location(local).slot());
    }

    Location location(Local local) {
        return locations.get(local.id());
    }

    /** A tree for a value that has been worked out already, as a whole word in the slot. */
    Expr valueIn(Slot slot, Width width) {
        var local = new Local(-1 - slot.index(), "", width, false);
        locations.put(local.id(), new Location(slot, WORD));
        return new Read(local);
    }

    boolean reads(Expr tree, Slot slot) {
        return tree.contains(node ->
                node instanceof Read read && location(read.local()).slot().equals(slot));
    }

    /** Keeps the operand from being lent, if it is a register. */
    void hold(Operand operand) {
        if (operand instanceof Register register) {
            busy.set(register.number());
        }
    }

    boolean isBusy(Register register) {
        return busy.get(register.number());
    }

    /** Runs the steps, and then takes back the registers that they borrowed. */
    void scope(Runnable steps) {
        var before = (BitSet) busy.clone();
        steps.run();
        busy.and(before);
    }

    /** Lends a register in which to work the tree out, and takes it back unless the resulting operand names it. */
    Operand lend(Expr tree, Function<Register, Operand> work) {
        Optional<Register> own = lastUse(tree);
        Register register = own.orElseGet(() -> borrow(Shapes.pairsIn(tree) >= pairsToCome));
        Operand operand = work.apply(register);
        if (own.isEmpty() && !operand.names(register)) {
            busy.clear(register.number());
        }
        return operand;
    }

    /** Lends a register that can keep a value while others are multiplied or divided. */
    Register borrowAside() {
        return borrow(false);
    }

    /** Whether a register was wanted when none was free, which makes the code worthless. */
    boolean ranOut() {
        return ranOut;
    }

    private Register borrow(boolean mayBeOfPair) {
        Optional<Register> spare = spares.stream()
                .filter(register -> !isBusy(register) && (mayBeOfPair || !register.equals(R1)))
                .findFirst();
        ranOut |= spare.isEmpty();
        Register register = spare.orElse(new Register(Register.COUNT + busy.length()));
        hold(register);
        return register;
    }

    /** The register of the local with which the tree starts, if nothing else needs that local. */
    private Optional<Register> lastUse(Expr tree) {
        if (tree instanceof Binary binary) {
            return Shapes.takesPair(binary) ? Optional.empty() : lastUse(binary.left());
        }
        if (tree instanceof Load load) {
            return lastUse(load.address());
        }
        return tree instanceof Read read
                        && operand(read.local()) instanceof Register register
                        && expendable.get(register.number())
                ? Optional.of(register)
                : Optional.empty();
    }
}
