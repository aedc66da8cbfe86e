package org.sandtable.debug.code;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.sandtable.compiler.ir.Width;
import org.sandtable.debug.MachineMemory;
import org.sandtable.games.Edition;
import org.sandtable.machine.Processor;

/**
 * Finds the calls under way, at any instruction. A word counts as a return address only if the instruction before it
 * calls the routine in question; as nothing is recursive, that leaves no doubt.
 */
public final class Unwinder {
    private static final int TMS9900_BL = 0x06A0;
    private static final int M6809_BSR = 0x8D;
    private static final int M6809_LBSR = 0x17;
    private static final int M6809_JSR = 0xBD;

    /** More than an expression, an {@code asm fun} and an NMI push together. */
    private static final int DEEPEST_PUSH = 64;

    /** @param address the next instruction of the innermost routine, or the last byte of another's call */
    public record Activation(Routine routine, int address) {}

    private final Edition.Machine machine;
    private final CodeMap map;
    private final MachineMemory memory;

    public Unwinder(Edition.Machine machine, CodeMap map, Processor processor) {
        this.machine = machine;
        this.map = map;
        memory = new MachineMemory(processor);
    }

    /** The innermost first. The compiler's start-up code and its gates between workspaces are left out. */
    public List<Activation> activations() {
        var found = new ArrayList<Activation>();
        int address = register("PC");
        int stack = machine == Edition.Machine.COCO_3 ? register("S") : 0;
        Optional<Routine> routine = map.routineAt(address);
        // Nothing called the start-up code, so whatever looks like its return address is left over from another call.
        while (routine.isPresent()
                && !routine.get().name().equals("start")
                && found.size() < map.routines().size()) {
            Routine callee = routine.get();
            found.add(new Activation(callee, address));
            OptionalInt back;
            if (machine == Edition.Machine.COCO_3) {
                OptionalInt slot = IntStream.range(stack, stack + DEEPEST_PUSH)
                        .filter(at -> returnsFrom(callee, word(at)))
                        .findFirst();
                stack = slot.orElse(0) + 2;
                back = slot.stream().map(this::word).findFirst();
            } else {
                back = linksOf(callee, found.size() == 1)
                        .filter(link -> returnsFrom(callee, link))
                        .findFirst();
            }
            address = back.orElse(0) - 1;
            routine = back.isPresent() ? map.routineAt(address) : Optional.empty();
        }
        found.removeIf(each -> each.routine().isGate());
        return found;
    }

    /** A TMS9900 routine finds its return address in R11, and may move it to a home of its own. */
    private IntStream linksOf(Routine routine, boolean innermost) {
        return IntStream.concat(
                innermost ? IntStream.of(register("R11")) : IntStream.empty(),
                routine.code().returnAddress().stream()
                        .mapToInt(home -> Probes.of(home, memory).getAsInt()));
    }

    /** Assembly language may jump from one routine into another. */
    private boolean returnsFrom(Routine callee, int address) {
        return map.routineAt(address - 1).filter(caller -> caller != callee).isPresent()
                && targetsBefore(address)
                        .mapToObj(map::routineAt)
                        .flatMap(Optional::stream)
                        .anyMatch(target -> target == callee
                                || target.lines().isEmpty() && callee.lines().isEmpty());
    }

    /** Where a call that ends at this address would lead. */
    private IntStream targetsBefore(int end) {
        var targets = IntStream.builder();
        if (machine == Edition.Machine.TI_99_4A) {
            if (word(end - 4) == TMS9900_BL) {
                targets.add(word(end - 2));
            }
            return targets.build();
        }
        if (memory.read(Width.BYTE, end - 2) == M6809_BSR) {
            targets.add(end + (byte) memory.read(Width.BYTE, end - 1));
        }
        int opcode = memory.read(Width.BYTE, end - 3);
        if (opcode == M6809_JSR || opcode == M6809_LBSR) {
            targets.add(word(end - 2) + (opcode == M6809_LBSR ? end : 0));
        }
        return targets.build();
    }

    private int word(int address) {
        return memory.read(Width.WORD, address);
    }

    private int register(String name) {
        return memory.processor().register(name);
    }
}
