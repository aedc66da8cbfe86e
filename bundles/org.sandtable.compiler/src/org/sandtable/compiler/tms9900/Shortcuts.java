package org.sandtable.compiler.tms9900;

import static org.sandtable.compiler.ir.Width.WORD;

import java.util.ArrayList;
import java.util.List;
import org.sandtable.compiler.assembly.Item;
import org.sandtable.compiler.assembly.Term;
import org.sandtable.compiler.tms9900.Operand.Immediate;
import org.sandtable.compiler.tms9900.Operand.Increment;
import org.sandtable.compiler.tms9900.Operand.Indirect;
import org.sandtable.compiler.tms9900.Operand.Memory;

/** Lets an addressing mode do the work of a later instruction, unless the status that this leaves is wanted. */
final class Shortcuts {
    private final List<Item> items;
    private final int workspace;

    private Shortcuts(List<Item> items, int workspace) {
        this.items = new ArrayList<>(items);
        this.workspace = workspace;
    }

    static List<Item> take(List<Item> items, int workspace) {
        var shortcuts = new Shortcuts(items, workspace);
        for (int i = items.size() - 1; i >= 0; i--) {
            if (shortcuts.items.get(i) instanceof Operation operation
                    && !operation.operands().isEmpty()
                    && operation.operands().get(0) instanceof Register register
                    && !shortcuts.isStatusWantedAfter(i)
                    && (shortcuts.stepWithAccess(i, operation.opcode(), register)
                            || shortcuts.loadLowByte(i, register))) {
                shortcuts.items.remove(i);
            }
        }
        return shortcuts.items;
    }

    /** {@code MOV *R3,R4} and a later {@code INCT R3} are {@code MOV *R3+,R4}, if nothing between looks at R3. */
    private boolean stepWithAccess(int at, Opcode step, Register pointer) {
        if (step != Opcode.INC && step != Opcode.INCT) {
            return false;
        }
        int before = at - 1;
        while (before >= 0 && ignores(items.get(before), pointer)) {
            before--;
        }
        var plain = new Indirect(pointer);
        if (before < 0
                || !(items.get(before) instanceof Operation access)
                || !isPlain(access)
                || !access.operands().contains(plain)
                || access.registers().filter(pointer::equals).count() != 1
                || access.opcode().worksOnBytes() != (step == Opcode.INC)) {
            return false;
        }
        List<Operand> stepping = access.operands().stream()
                .map(operand -> operand.equals(plain) ? new Increment(pointer) : operand)
                .toList();
        items.set(before, new Operation(access.opcode(), stepping));
        return true;
    }

    /** A byte needs no shift down if it goes into the low half of a register whose high half has just been cleared. */
    private boolean loadLowByte(int at, Register register) {
        var widen = new Operation(Opcode.SRL, register, new Immediate(Byte.SIZE));
        if (at < 2
                || !items.get(at).equals(widen)
                || !items.get(at - 2).equals(widen)
                || !(items.get(at - 1) instanceof Operation load)
                || load.opcode() != Opcode.MOVB
                || !load.operands().get(1).equals(register)) {
            return false;
        }
        var low = new Memory(new Location(Slot.of(workspace, register), WORD).lowByte());
        items.set(at - 1, new Operation(Opcode.MOVB, load.operands().get(0), low));
        return true;
    }

    private boolean isStatusWantedAfter(int at) {
        return items.subList(at + 1, items.size()).stream()
                .filter(item -> !(item instanceof Item.Marker))
                .findFirst()
                .filter(next -> next instanceof Jump jump && jump.condition().isPresent()
                        || next instanceof Operation operation && operation.leaves())
                .isPresent();
    }

    private static boolean ignores(Item item, Register register) {
        return item instanceof Item.Marker marker && !marker.mark().isExact()
                || item instanceof Operation operation
                        && isPlain(operation)
                        && operation.registers().noneMatch(register::equals);
    }

    /** It goes on to the next instruction, and cannot reach a register by its address. */
    private static boolean isPlain(Operation operation) {
        return !operation.leaves()
                && operation.opcode() != Opcode.BL
                && operation.operands().stream()
                        .noneMatch(operand -> operand instanceof Memory memory
                                && memory.register().isEmpty()
                                && memory.address() instanceof Term.Literal);
    }
}
