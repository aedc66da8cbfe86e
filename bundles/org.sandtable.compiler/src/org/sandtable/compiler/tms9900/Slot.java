package org.sandtable.compiler.tms9900;

import static org.sandtable.compiler.tms9900.Opcode.LWPI;
import static org.sandtable.compiler.tms9900.Register.R0;

import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sandtable.compiler.assembly.Term;
import org.sandtable.compiler.link.Region;
import org.sandtable.compiler.tms9900.Operand.Immediate;
import org.sandtable.compiler.tms9900.Operand.Memory;

/**
 * A word of memory that can be a home. The first slots are the registers of the workspaces, the next are the rest of
 * our part of the scratchpad, and any more lie in the slower 32K.
 */
record Slot(int index) {
    /** The label of the slots that the scratchpad has no room for. */
    static final String OVERFLOW = "cells";

    static final int WORKSPACES = 3;
    static final int FIRST_CELL = WORKSPACES * Register.COUNT;

    /** The scratchpad, less what the disk controller spoils or needs. */
    private static final int[] FAST = Stream.of(
                    new Region(0x8300, 0x8340), new Region(0x8380, 0x83C0), new Region(0x8340, 0x834A))
            .flatMapToInt(region -> IntStream.iterate(region.start(), region::contains, address -> address + 2))
            .toArray();

    static Slot of(int workspace, Register register) {
        return new Slot(workspace * Register.COUNT + register.number());
    }

    static Optional<Slot> at(int address) {
        return IntStream.range(0, FAST.length)
                .filter(index -> FAST[index] == (address & ~1))
                .mapToObj(Slot::new)
                .findFirst();
    }

    /** The instruction that moves to a workspace. */
    static Operation enter(int workspace) {
        return new Operation(LWPI, new Immediate(of(workspace, R0).address()));
    }

    /** How many bytes of the 32K so many slots take. */
    static int overflowSize(int slots) {
        return 2 * Math.max(0, slots - FAST.length);
    }

    Term address() {
        return index < FAST.length ? new Term.Literal(FAST[index]) : new Term.Symbol(OVERFLOW, overflowSize(index));
    }

    /** The slot as code that runs in the workspace names it. */
    Operand from(int workspace) {
        return index / Register.COUNT == workspace ? new Register(index % Register.COUNT) : new Memory(address());
    }
}
