package org.sandtable.debug.code;

import java.util.Optional;
import java.util.function.IntSupplier;
import org.sandtable.compiler.ir.Mark;
import org.sandtable.compiler.link.DebugTable;
import org.sandtable.compiler.run.Fault;
import org.sandtable.compiler.run.PassedMark;
import org.sandtable.debug.MachineMemory;

/** A mark on one computer. Its operands mean something only while the computer stands at its address. */
public final class WatchedMark {
    private final Mark mark;
    private final MachineMemory memory;
    private final IntSupplier[] operands;

    public WatchedMark(MachineMemory memory, DebugTable table, DebugTable.Site site) {
        this.memory = memory;
        mark = site.mark();
        var probes = new Probes(
                memory, table.globals(), local -> Probes.of(site.code().homes().get(local), memory));
        operands = mark.operands().stream().map(tree -> tree.accept(probes)).toArray(IntSupplier[]::new);
    }

    public boolean isCheck() {
        return mark.kind() == Mark.Kind.BOUNDS || mark.kind() == Mark.Kind.DIVISOR;
    }

    /** Present if this is a check, and it fails. */
    public Optional<Fault> fault() {
        if (mark.kind() == Mark.Kind.BOUNDS && operand(0) >= operand(1)) {
            return Optional.of(Fault.outside(mark, operand(0), operand(1)));
        }
        return mark.kind() == Mark.Kind.DIVISOR && operand(0) == 0
                ? Optional.of(Fault.dividesByZero(mark))
                : Optional.empty();
    }

    public PassedMark passed() {
        return PassedMark.of(mark, this::operand, memory);
    }

    private int operand(int index) {
        return operands[index].getAsInt();
    }
}
