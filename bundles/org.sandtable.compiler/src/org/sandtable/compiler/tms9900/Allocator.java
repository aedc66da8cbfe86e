package org.sandtable.compiler.tms9900;

import static org.sandtable.compiler.ir.Width.WORD;
import static org.sandtable.compiler.tms9900.Register.R11;
import static org.sandtable.compiler.tms9900.Register.R2;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sandtable.compiler.codegen.Colouring;
import org.sandtable.compiler.ir.Block;
import org.sandtable.compiler.ir.Exit;
import org.sandtable.compiler.ir.Expr;
import org.sandtable.compiler.ir.Expr.Read;
import org.sandtable.compiler.ir.Instruction;
import org.sandtable.compiler.ir.Local;
import org.sandtable.compiler.tms9900.Operand.Memory;

/**
 * Gives a function's locals their slots in one workspace. Nothing is ever saved round a call: a local that outlives
 * one gets a slot that the callee leaves alone. The others crowd into what the callees change anyway, which leaves
 * the most for the callers.
 */
final class Allocator {
    private final Survey survey;
    private final int workspace;

    private final Map<Local, List<Slot>> wishes = new HashMap<>();
    private final List<Slot> slots;

    /** @param reserved the registers below this number are kept for working out expressions */
    Allocator(Survey survey, int workspace, int reserved) {
        this.survey = survey;
        this.workspace = workspace;

        Stream<Slot> registers = IntStream.range(reserved, Register.COUNT)
                .mapToObj(number -> Slot.of(workspace, new Register(number)))
                .sorted(Comparator.comparing(slot -> !survey.clobberedByCalls.contains(slot)));
        int enough = survey.clobberedByCalls.size() + survey.function.locals().size() + 1;
        Stream<Slot> cells =
                IntStream.range(0, enough).mapToObj(i -> new Slot(Slot.FIRST_CELL + Division.CELLS.size() + i));
        slots = Stream.concat(registers, cells).toList();
    }

    Allocation allocate() {
        survey.function.blocks().forEach(this::noteWishes);
        var colouring = new Colouring<Slot>(survey.graph);
        survey.graph.byWeight().forEach(local -> colouring.choose(local, offer(local)));
        var homes = new LinkedHashMap<Local, Location>();
        colouring.colours().forEach((local, slot) -> homes.put(local, new Location(slot, WORD)));
        return new Allocation(
                workspace, homes, link(Set.copyOf(colouring.colours().values())));
    }

    /** An argument or a result needs no move if it lives where it is passed. */
    private void noteWishes(Block block) {
        for (Instruction instruction : block.instructions()) {
            if (instruction instanceof Instruction.Call call) {
                Linkage callee = survey.callee(call.callee());
                call.result()
                        .ifPresent(local -> wishForResult(
                                local, callee.result().orElseThrow().slot(), block));
                for (int i = 0; i < call.arguments().size(); i++) {
                    wish(call.arguments().get(i), callee.parameters().get(i).slot());
                }
            }
        }
        if (block.exit() instanceof Exit.Return leave) {
            leave.value().ifPresent(value -> wish(value, Slot.of(workspace, R2)));
        }
    }

    /** A result that is read only once can be read where it lies, even in another workspace. */
    private void wishForResult(Local local, Slot slot, Block block) {
        boolean readOnce = survey.graph.weight(local) <= 2 * survey.loops.weight(block);
        if (readOnce
                && slot.from(workspace) instanceof Memory
                && !survey.function.parameters().contains(local)) {
            wishes(local).add(slot);
        } else {
            wish(new Read(local), slot);
        }
    }

    private void wish(Expr value, Slot slot) {
        if (value instanceof Read read && slots.contains(slot)) {
            wishes(read.local()).add(slot);
        }
    }

    private List<Slot> wishes(Local local) {
        return wishes.computeIfAbsent(local, key -> new ArrayList<>());
    }

    private List<Slot> offer(Local local) {
        var unsafe = new HashSet<Slot>();
        Set<String> outlived = survey.graph.calleesOutlived(local);
        outlived.forEach(name -> unsafe.addAll(survey.callee(name).clobbered()));
        if (survey.isLeaf()
                || survey.divides
                || !outlived.isEmpty()
                || survey.function.parameters().contains(local)) {
            unsafe.add(Slot.of(workspace, R11));
        }
        return Stream.concat(wishes(local).stream(), slots.stream())
                .filter(slot -> !unsafe.contains(slot))
                .toList();
    }

    private Slot link(Set<Slot> taken) {
        Slot arrival = Slot.of(workspace, R11);
        if (survey.isLeaf()) {
            return arrival;
        }
        return slots.stream()
                .filter(slot -> !slot.equals(arrival) && !slot.equals(Slot.of(workspace, R2)))
                .filter(slot -> !taken.contains(slot) && !survey.clobberedByCalls.contains(slot))
                .findFirst()
                .orElseThrow();
    }
}
